#include "service/platform/folder_watch.h"

#include <linux/magic.h>
#include <sys/inotify.h>
#include <sys/vfs.h>

#include <algorithm>
#include <cstring>

namespace bazilion {
namespace {

constexpr std::size_t maxRememberedFiles = 4096;

/// Another computer can change it, and this kernel would not hear of that.
bool isOnSharedDisk(const ConfinedFolder& folder) {
    constexpr std::array<std::int64_t, 6> shared{NFS_SUPER_MAGIC,  CIFS_SUPER_MAGIC, SMB2_SUPER_MAGIC,
                                                 FUSE_SUPER_MAGIC, CEPH_SUPER_MAGIC, V9FS_MAGIC};
    struct statfs disk{};
    return ::fstatfs(folder.descriptor(), &disk) != 0 || std::ranges::count(shared, disk.f_type) > 0;
}

} // namespace

void FolderWatch::add(const std::string& tree, const ConfinedFolder& folder, const Path& placeInTree) {
    watch(tree, folder, {.place = placeInTree});
}

void FolderWatch::expect(const std::string& tree, const ConfinedFolder& parent, const std::string& name) {
    watch(tree, parent, {.awaited = name});
}

void FolderWatch::watch(const std::string& tree, const ConfinedFolder& folder, Interest interest) {
    const std::lock_guard lock(m_mutex);
    if (!m_inotify) {
        m_inotify.reset(::inotify_init1(IN_CLOEXEC | IN_NONBLOCK));
    }
    if (m_inotify && !m_thread.joinable()) {
        m_collected.emplace();
        m_thread = std::jthread([this](std::stop_token stop) { announceChanges(stop); });
    }
    constexpr std::uint32_t arrivals = IN_CREATE | IN_MOVED_TO | IN_DELETE_SELF | IN_MOVE_SELF | IN_MASK_ADD;
    constexpr std::uint32_t edits = IN_MODIFY | IN_CLOSE_WRITE | IN_ATTRIB | IN_DELETE | IN_MOVED_FROM;
    const int added = ::inotify_add_watch(m_inotify.get(), fmt::format("/proc/self/fd/{}", folder.descriptor()).c_str(),
                                          interest.awaited ? arrivals : arrivals | edits);
    m_changes[tree].unknown |= added < 0 || isOnSharedDisk(folder);
    if (added >= 0) {
        m_interests[added][tree] = std::move(interest);
    }
}

FolderWatch::Changes FolderWatch::take(const std::string& tree) {
    const std::lock_guard lock(m_mutex);
    collect();
    if (!m_unannounced.empty() && m_collected) {
        m_collected->signal();
    }
    auto changes = std::exchange(m_changes[tree], {.unknown = false});
    if (changes.unknown) {
        unwatch(tree);
    }
    return changes;
}

void FolderWatch::forget(const std::string& tree) {
    const std::lock_guard lock(m_mutex);
    unwatch(tree);
    m_changes.erase(tree);
}

void FolderWatch::unwatch(const std::string& tree) {
    for (auto watched = m_interests.begin(); watched != m_interests.end();) {
        watched->second.erase(tree);
        if (watched->second.empty()) {
            ::inotify_rm_watch(m_inotify.get(), watched->first);
            watched = m_interests.erase(watched);
        } else {
            ++watched;
        }
    }
}

void FolderWatch::collect() {
    std::array<char, 16 * 1024> buffer;
    for (ssize_t count = 0; m_inotify && (count = ::read(m_inotify.get(), buffer.data(), buffer.size())) > 0;) {
        for (std::string_view rest(buffer.data(), static_cast<std::size_t>(count)); !rest.empty();) {
            inotify_event header{};
            std::memcpy(&header, rest.data(), sizeof(header));
            const auto padded = rest.substr(sizeof(header), header.len);
            record(header.wd, header.mask, padded.substr(0, padded.find('\0')));
            rest.remove_prefix(sizeof(header) + header.len);
        }
    }
}

void FolderWatch::record(int watch, std::uint32_t mask, std::string_view name) {
    if ((mask & IN_Q_OVERFLOW) != 0) {
        for (auto& [tree, changes] : m_changes) {
            changes = {};
            m_unannounced.insert(tree);
        }
    }
    const auto watched = m_interests.find(watch);
    if (watched == m_interests.end()) {
        return;
    }
    for (const auto& [tree, interest] : watched->second) {
        if (!name.empty() && (interest.awaited ? name != *interest.awaited : name.starts_with('.'))) {
            continue;
        }
        m_unannounced.insert(tree);
        auto& changes = m_changes[tree];
        if (changes.unknown || name.empty() || interest.awaited || (mask & IN_ISDIR) != 0 ||
            changes.files.size() == maxRememberedFiles) {
            changes = {};
        } else {
            changes.files.insert(interest.place / name);
        }
    }
    if ((mask & IN_IGNORED) != 0) {
        m_interests.erase(watched);
    }
}

void FolderWatch::announceChanges(std::stop_token stop) {
    std::unique_lock lock(m_mutex);
    const auto& collected = *m_collected; // NOLINT(bugprone-unchecked-optional-access): made before this thread.
    std::array watched{pollfd{m_inotify.get(), POLLIN, 0}, pollfd{collected.descriptor(), POLLIN, 0}};
    lock.unlock();
    while (waitFor(watched, Deadline::max(), stop) == WaitResult::Ready) {
        // One save is several events, and a checkout is thousands.
        waitFor({}, deadlineAfter(Milliseconds(100)), stop);
        lock.lock();
        collected.clear();
        collect();
        const auto trees = std::exchange(m_unannounced, {});
        lock.unlock();
        std::ranges::for_each(trees, m_onChange);
    }
}

} // namespace bazilion
