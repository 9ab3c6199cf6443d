#pragma once

#include "service/platform/confined_folder.h"
#include "service/platform/wakeup.h"

#include <functional>
#include <map>
#include <mutex>
#include <set>
#include <thread>

namespace bazilion {

/// Learns from the kernel which files have changed in trees of folders, each known by a name. Hidden entries do not
/// count. It costs nothing before the first `add`, and then one thread that sleeps until something changes.
class FolderWatch {
public:
    struct Changes {
        bool unknown = true; ///< Anything may have changed, so the tree must be read and added again.
        std::set<std::string> files;
    };

    /// `onChange(tree)` runs on the watch's thread, ten times a second at most.
    explicit FolderWatch(std::function<void(const std::string&)> onChange) : m_onChange(std::move(onChange)) {}

    /// Call before reading the folder. Where it cannot be watched, the tree's next changes are unknown.
    void add(const std::string& tree, const ConfinedFolder& folder, const Path& placeInTree);
    /// For a tree that is yet to be made, as `name` in `parent`.
    void expect(const std::string& tree, const ConfinedFolder& parent, const std::string& name);
    /// All that changed before this call and since the last. Unknown changes end the tree's watches.
    Changes take(const std::string& tree);
    void forget(const std::string& tree);

private:
    struct Interest {
        Path place;
        std::optional<std::string> awaited;
    };

    void watch(const std::string& tree, const ConfinedFolder& folder, Interest interest);
    void unwatch(const std::string& tree);
    void collect();
    void record(int watch, std::uint32_t mask, std::string_view name);
    void announceChanges(std::stop_token stop);

    std::function<void(const std::string&)> m_onChange;
    std::mutex m_mutex;
    FileDescriptor m_inotify;
    std::optional<Wakeup> m_collected;
    std::map<int, std::map<std::string, Interest>> m_interests; ///< By watch, then by tree.
    std::map<std::string, Changes> m_changes;
    std::set<std::string> m_unannounced;
    std::jthread m_thread;
};

} // namespace bazilion
