#pragma once

#include <cstdint>
#include <vector>

namespace bazilion::testing {

/// A process and all its descendants, zombies too, as /proc shows them at each call.
class ProcessTree {
public:
    explicit ProcessTree(std::int64_t root) : m_root(root) {}

    bool hasWebEngine() const;
    /// Whether it runs as `--tray`, as it does once its window has been closed.
    bool isInTray() const;
    double pssMiB() const;
    /// Waits until none of its threads has wanted the processor for a quarter of a second.
    void awaitRest() const;

private:
    std::vector<std::int64_t> members() const;

    std::int64_t m_root;
};

} // namespace bazilion::testing
