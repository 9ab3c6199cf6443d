#pragma once

#include "service/platform/files.h"

#include <mutex>

namespace bazilion {

/// A file that holds a little space, so that cancelling and deleting can still be recorded on a full disk.
class DiskReserve {
public:
    explicit DiskReserve(Path file) : m_file(std::move(file)) {}

    /// Takes as much of its 2 MiB as there is room for. Does nothing when it has them all.
    void fill();
    void release();

private:
    std::mutex m_mutex;
    Path m_file;
    bool m_full = false;
};

} // namespace bazilion
