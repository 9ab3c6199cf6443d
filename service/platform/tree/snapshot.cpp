#include "service/platform/tree/snapshot.h"

#include <algorithm>
#include <cstring>

namespace bazilion {
namespace {

class Packer {
public:
    template <class Plain>
    void operator()(const Plain& value) {
        static_assert(std::has_unique_object_representations_v<Plain>);
        bytes.append(reinterpret_cast<const char*>(&value), sizeof(value));
    }

    void operator()(const std::string& text) {
        (*this)(static_cast<std::uint32_t>(text.size()));
        bytes += text;
    }

    std::string bytes;
};

class Unpacker {
public:
    explicit Unpacker(std::string_view bytes) : m_rest(bytes) {}

    template <class Plain>
    void operator()(Plain& value) {
        if (const auto bytes = take(sizeof(value)); !m_isShort) {
            std::memcpy(&value, bytes.data(), bytes.size());
        }
    }

    void operator()(std::string& text) { text = take(count()); }

    /// Of things that take a byte or more each.
    std::size_t count() {
        std::uint32_t number = 0;
        (*this)(number);
        m_isShort = m_isShort || number > m_rest.size();
        return m_isShort ? 0 : number;
    }

    bool hasMore() const { return !m_rest.empty() && !m_isShort; }
    Status status() const {
        return m_isShort ? fail(ErrorCode::StorageFailed, "A stored snapshot is damaged.") : Status();
    }

private:
    std::string_view take(std::size_t size) {
        const auto taken = m_rest.substr(0, size);
        m_isShort = m_isShort || taken.size() < size;
        m_rest.remove_prefix(taken.size());
        return taken;
    }

    std::string_view m_rest;
    bool m_isShort = false;
};

template <class Entry, class Stream>
void streamEntry(Entry& entry, Stream& stream) {
    stream(entry.name);
    stream(entry.state);
    stream(entry.stamp);
    stream(entry.keeping);
    stream(entry.inode);
}

class SnapshotComparison {
public:
    SnapshotComparison(const Snapshot& before, const Snapshot& after) : m_before(before), m_after(after) {}

    void compareFolder(const std::string& path) {
        const auto& old = folderIn(m_before, path);
        const auto& now = folderIn(m_after, path);
        const SnapshotEntry none;
        auto was = old.entries.begin();
        auto is = now.entries.begin();
        while (was != old.entries.end() || is != now.entries.end()) {
            const int order = was == old.entries.end() ? 1 : is == now.entries.end() ? -1 : was->name.compare(is->name);
            const auto& first = order <= 0 ? *was++ : none;
            const auto& second = order >= 0 ? *is++ : none;
            if (first != second || first.state.isFolder()) {
                compareEntry(joinedPath(path, order <= 0 ? first.name : second.name), first, second);
            }
        }
    }

    TreeChanges found;

private:
    static const SnapshotFolder& folderIn(const Snapshot& snapshot, const std::string& path) {
        static const SnapshotFolder empty;
        const auto folder = snapshot.find(path);
        return folder == snapshot.end() ? empty : folder->second;
    }

    static bool isWhole(const Snapshot& snapshot, const std::string& path) {
        return std::ranges::all_of(folderIn(snapshot, path).entries, [&](const SnapshotEntry& entry) {
            return entry.keeping == Keeping::Kept &&
                   (!entry.state.isFolder() || isWhole(snapshot, joinedPath(path, entry.name)));
        });
    }

    void compareEntry(const std::string& path, const SnapshotEntry& was, const SnapshotEntry& is) {
        const bool isRepository = path.ends_with("/.git");
        if (isRepository && was.state.exists() && is.state.exists()) {
            return;
        }
        if (was.keeping != Keeping::Kept || is.keeping != Keeping::Kept ||
            (isRepository && !(isWhole(m_before, path) && isWhole(m_after, path)))) {
            // Builds and tests make ignored folders all the time.
            const bool isRoutine = !was.state.exists() && is.state.isFolder() && is.keeping == Keeping::Ignored;
            if (!isRoutine && (was.state.mode != is.state.mode || was.stamp.digest != is.stamp.digest)) {
                found.leftOut.push_back(path);
            }
            return;
        }
        if (was.state != is.state) {
            found.changes.push_back({path, was.state, is.state});
        }
        if (was.state.isFolder() || is.state.isFolder()) {
            compareFolder(path);
        }
    }

    const Snapshot& m_before;
    const Snapshot& m_after;
};

} // namespace

PathState PathState::of(const struct stat& status) {
    return {.mode = status.st_mode & (S_IFMT | (S_ISDIR(status.st_mode) ? ALLPERMS : ACCESSPERMS))};
}

const SnapshotEntry* SnapshotFolder::find(std::string_view name) const {
    const auto found = std::ranges::lower_bound(entries, name, std::less(), &SnapshotEntry::name);
    return found != entries.end() && found->name == name ? &*found : nullptr;
}

TreeChanges compareSnapshots(const Snapshot& before, const Snapshot& after) {
    SnapshotComparison comparison(before, after);
    comparison.compareFolder({});
    std::ranges::sort(comparison.found.changes, {}, &PathChange::path);
    return std::move(comparison.found);
}

std::string joinedPath(std::string_view folder, std::string_view name) {
    return std::string(folder).append(folder.empty() ? "" : "/").append(name);
}

std::string_view parentOfPath(std::string_view path) {
    const auto slash = path.rfind('/');
    return path.substr(0, slash == std::string_view::npos ? 0 : slash);
}

std::string packSnapshot(const Snapshot& snapshot) {
    Packer pack;
    for (const auto& [path, folder] : snapshot) {
        pack(path);
        pack(folder.stamp);
        pack(folder.rules);
        pack(static_cast<std::uint32_t>(folder.entries.size()));
        for (const auto& entry : folder.entries) {
            streamEntry(entry, pack);
        }
    }
    return std::move(pack.bytes);
}

Result<Snapshot> unpackSnapshot(std::string_view bytes) {
    Unpacker unpack(bytes);
    Snapshot snapshot;
    while (unpack.hasMore()) {
        std::string path;
        unpack(path);
        auto& folder = snapshot.try_emplace(snapshot.end(), std::move(path))->second;
        unpack(folder.stamp);
        unpack(folder.rules);
        folder.entries.resize(unpack.count());
        for (auto& entry : folder.entries) {
            streamEntry(entry, unpack);
        }
    }
    TRY(unpack.status());
    return snapshot;
}

std::string packChanges(const std::vector<PathChange>& changes) {
    Packer pack;
    for (const auto& change : changes) {
        pack(change.path);
        pack(change.before);
        pack(change.after);
    }
    return std::move(pack.bytes);
}

Result<std::vector<PathChange>> unpackChanges(std::string_view bytes) {
    Unpacker unpack(bytes);
    std::vector<PathChange> changes;
    while (unpack.hasMore()) {
        auto& change = changes.emplace_back();
        unpack(change.path);
        unpack(change.before);
        unpack(change.after);
    }
    TRY(unpack.status());
    return changes;
}

} // namespace bazilion
