#include "service/platform/tree/scan.h"

#include "core/text/strings.h"
#include "service/platform/tree/ignore_rules.h"

#include <dirent.h>
#include <fcntl.h>

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <thread>
#include <unordered_set>

namespace bazilion {
namespace {

constexpr std::int64_t maxWatchedIgnoredEntries = 500;

std::string rulesIn(const ConfinedFolder& folder, const Path& file) {
    constexpr std::size_t maxRulesBytes = 1024 * 1024;
    return decodeTextFile(folder.read(file, maxRulesBytes).value_or(""));
}

Result<std::vector<std::string>> sortedNamesIn(const ConfinedFolder& folder, std::int64_t most) {
    const std::unique_ptr<DIR, int (*)(DIR*)> listing(
        ::fdopendir(::openat(folder.descriptor(), ".", O_RDONLY | O_DIRECTORY | O_CLOEXEC)), ::closedir);
    if (!listing) {
        return fileFailure("list", folder.path());
    }
    std::vector<std::string> names;
    for (const dirent* item = nullptr; std::ssize(names) < most && (item = ::readdir(listing.get())) != nullptr;) {
        if (const std::string_view name = item->d_name; name != "." && name != "..") {
            names.emplace_back(name);
        }
    }
    std::ranges::sort(names);
    return names;
}

/// Folders wait in a list, from which a few threads take them.
class TreeScan {
public:
    TreeScan(const ConfinedFolder& root, const Snapshot& earlier, std::optional<Timestamp> earlierTime,
             const Path& hidden, std::stop_token stop)
        : m_root(root), m_earlier(earlier), m_earlierTime(earlierTime),
          m_hidden(hidden.lexically_relative(root.path())), m_stop(std::move(stop)) {}

    Result<Snapshot> run() {
        constexpr std::size_t foldersWorthThreads = 64;
        const auto threads = m_earlier.size() < foldersWorthThreads ? 1 : std::thread::hardware_concurrency();
        {
            std::vector<std::jthread> helpers;
            while (helpers.size() + 1 < std::min(threads, 4U)) {
                helpers.emplace_back([this] { work(); });
            }
            work();
        }
        TRY(m_status);
        for (const auto& path : m_unreadable) {
            auto& siblings = m_found.find(parentOfPath(path))->second.entries;
            std::ranges::find(siblings, Path(path).filename().native(), &SnapshotEntry::name)->keeping = Keeping::Unfit;
        }
        return std::move(m_found);
    }

private:
    struct Visit {
        std::string path;
        std::shared_ptr<const IgnoreRules> rules;
        bool hasEarlierRules = true; ///< So what was ignored then is ignored now, and nothing else.
        bool inRepository = false;   ///< In a nested `.git`, where no rule applies.
    };

    void work() {
        std::unique_lock lock(m_mutex);
        while (true) {
            m_changed.wait(lock, [this] { return !m_waiting.empty() || m_busy == 0; });
            if (m_waiting.empty() || !m_status) {
                return;
            }
            auto visit = std::move(m_waiting.back());
            m_waiting.pop_back();
            ++m_busy;
            lock.unlock();
            auto folder = scanFolder(visit);
            lock.lock();
            --m_busy;
            adopt(visit, std::move(folder));
            m_changed.notify_all();
        }
    }

    void adopt(const Visit& visit, Result<SnapshotFolder> folder) {
        if (!folder && visit.path.empty()) {
            m_status = std::unexpected(folder.error());
        }
        if (!folder) {
            m_unreadable.push_back(visit.path);
            return;
        }
        m_entries += std::ssize(folder->entries);
        for (const auto& entry : folder->entries) {
            m_bytes += entry.state.bytes;
            if (entry.state.isFolder() && entry.keeping == Keeping::Kept) {
                const bool inRepository = visit.inRepository || entry.name == ".git";
                m_waiting.push_back({joinedPath(visit.path, entry.name), inRepository ? nullptr : visit.rules,
                                     visit.hasEarlierRules, inRepository});
            }
        }
        m_found.emplace(visit.path, std::move(*folder));
        if (m_entries > maxSnapshotEntries || m_bytes > maxSnapshotBytes) {
            m_status = fail(ErrorCode::LimitExceeded, "{} holds over {} that no .gitignore leaves out.",
                            m_root.path().string(), m_bytes > maxSnapshotBytes ? "2 GiB" : "200,000 files");
        } else if (m_stop.stop_requested()) {
            m_status = fail(ErrorCode::Cancelled, "Stopped while the checkpoint was being made.");
        }
    }

    /// Leaves in `visit` the rules for the folders within.
    Result<SnapshotFolder> scanFolder(Visit& visit) const {
        static const SnapshotFolder unknown;
        const auto found = m_earlier.find(visit.path);
        const auto& earlier = found == m_earlier.end() ? unknown : found->second;
        const auto opened = TRY(m_root.folder(visit.path));
        struct stat status{};
        if (::fstatat(opened.descriptor(), ".", &status, 0) != 0) {
            return fileFailure("list", opened.path());
        }
        SnapshotFolder folder{.stamp = stampOf(status)};
        // Its names are the same for as long as a folder's times are.
        const bool hasSameNames = earlier.stamp.vouchesFor(folder.stamp);
        if (m_earlierTime) {
            folder.rules = earlier.rules;
        } else if (!visit.inRepository) {
            folder.rules = visit.path.empty() ? rulesIn(opened, ".git/info/exclude") + '\n' : "";
            if (!hasSameNames || earlier.find(".gitignore") != nullptr) {
                folder.rules += rulesIn(opened, ".gitignore");
            }
        }
        visit.hasEarlierRules = visit.hasEarlierRules && folder.rules == earlier.rules;
        if (!folder.rules.empty()) {
            visit.rules = std::make_shared<IgnoreRules>(folder.rules, visit.path, visit.rules);
        }
        folder.entries.reserve(earlier.entries.size());
        if (hasSameNames) {
            for (const auto& entry : earlier.entries) {
                addEntry(folder, opened, visit, entry.name, &entry);
            }
            return folder;
        }
        for (const auto& name : TRY(sortedNamesIn(opened, maxSnapshotEntries + 1))) {
            if (const auto path = joinedPath(visit.path, name); path != ".git" && path != m_hidden) {
                addEntry(folder, opened, visit, name, earlier.find(name));
            }
        }
        return folder;
    }

    void addEntry(SnapshotFolder& folder, const ConfinedFolder& opened, const Visit& visit, const std::string& name,
                  const SnapshotEntry* earlier) const {
        struct stat status{};
        const bool isKnown = ::fstatat(opened.descriptor(), name.c_str(), &status, AT_SYMLINK_NOFOLLOW) == 0;
        if (!isKnown && errno == ENOENT) {
            return;
        }
        auto& entry = folder.entries.emplace_back(
            SnapshotEntry{.name = name, .state = PathState::of(status), .inode = status.st_ino});
        const bool isFolder = entry.state.isFolder();
        entry.stamp = isFolder ? InodeStamp() : stampOf(status);
        const bool isDecided = earlier != nullptr && visit.hasEarlierRules && earlier->state.isFolder() == isFolder;
        if (isDecided ? earlier->keeping == Keeping::Ignored
                      : visit.rules && visit.rules->ignores(joinedPath(visit.path, name), isFolder)) {
            entry.keeping = Keeping::Ignored;
            if (isFolder) {
                entry.stamp.digest = digestOfIgnored(joinedPath(visit.path, name));
            }
        } else if (const bool fits = isFolder || (entry.state.hasContent() && status.st_size <= maxSnapshotFileBytes);
                   !fits ||
                   ((earlier == nullptr || earlier->inode != entry.inode) && wasMovedIn(opened, name, status))) {
            entry.keeping = Keeping::Unfit;
        } else if (!isFolder) {
            entry.state.bytes = static_cast<std::uint32_t>(status.st_size);
            if (earlier != nullptr && earlier->stamp.vouchesFor(entry.stamp)) {
                entry.state.content = earlier->state.content;
            }
        }
    }

    /// Of the stamps of the entries nearest its top: enough to tell of most changes, at a bounded cost.
    std::uint64_t digestOfIgnored(const std::string& top) const {
        std::uint64_t digest = 0;
        auto room = maxWatchedIgnoredEntries;
        for (std::deque folders{top}; !folders.empty() && room > 0; folders.pop_front()) {
            const auto folder = m_root.folder(folders.front());
            const auto names = folder ? sortedNamesIn(*folder, room) : std::unexpected(folder.error());
            for (const auto& name : names.value_or(std::vector<std::string>())) {
                --room;
                struct stat status{};
                auto path = joinedPath(folders.front(), name);
                if (path != m_hidden &&
                    ::fstatat(folder->descriptor(), name.c_str(), &status, AT_SYMLINK_NOFOLLOW) == 0) {
                    digest += stampOf(status).digest;
                    if (S_ISDIR(status.st_mode)) {
                        folders.push_back(std::move(path));
                    }
                }
            }
        }
        return digest;
    }

    bool wasMovedIn(const ConfinedFolder& folder, const std::string& name, const struct stat& status) const {
        // A file's birth is stamped by a clock that lags by up to a tick.
        constexpr Milliseconds lag{50};
        struct statx more{};
        const bool hasAnotherName = !S_ISDIR(status.st_mode) && status.st_nlink > 1;
        if (!m_earlierTime || hasAnotherName ||
            ::statx(folder.descriptor(), name.c_str(), AT_SYMLINK_NOFOLLOW, STATX_BTIME, &more) != 0 ||
            (more.stx_mask & STATX_BTIME) == 0 || more.stx_btime.tv_sec == 0) {
            return false;
        }
        const Timestamp born(std::chrono::seconds(more.stx_btime.tv_sec) +
                             Milliseconds(more.stx_btime.tv_nsec / 1'000'000));
        if (born + lag >= *m_earlierTime) {
            return false;
        }
        std::call_once(m_inodesListed, [this] {
            for (const auto& [path, each] : m_earlier) {
                for (const auto& entry : each.entries) {
                    m_keptInodes.insert(entry.keeping == Keeping::Kept ? entry.inode : 0);
                }
            }
        });
        return !m_keptInodes.contains(status.st_ino);
    }

    InodeStamp stampOf(const struct stat& status) const {
        // The coarsest file systems count in steps of two seconds.
        constexpr time_t secondsToSettle = 2;
        std::uint64_t digest = status.st_ino;
        for (const std::int64_t part : {status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec,
                                        status.st_ctim.tv_sec, status.st_ctim.tv_nsec}) {
            digest = (digest ^ (digest >> 29U)) * 0xBF58476D1CE4E5B9U + static_cast<std::uint64_t>(part);
        }
        return {digest, status.st_ctim.tv_sec + secondsToSettle < m_start ? 1U : 0U};
    }

    const ConfinedFolder& m_root;
    const Snapshot& m_earlier;
    const std::optional<Timestamp> m_earlierTime;
    const std::string m_hidden;
    const std::stop_token m_stop;
    const time_t m_start = std::time(nullptr);

    mutable std::once_flag m_inodesListed;
    mutable std::unordered_set<std::uint64_t> m_keptInodes;

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::vector<Visit> m_waiting{Visit()};
    int m_busy = 0;
    Snapshot m_found;
    std::vector<std::string> m_unreadable;
    std::int64_t m_entries = 0;
    std::int64_t m_bytes = 0;
    Status m_status;
};

} // namespace

Result<Snapshot> scanTree(const ConfinedFolder& root, const Snapshot& earlier, std::optional<Timestamp> earlierTime,
                          const Path& hidden, std::stop_token stop) {
    return TreeScan(root, earlier, earlierTime, hidden, std::move(stop)).run();
}

} // namespace bazilion
