#pragma once

#include "core/base/result.h"

#include <sys/stat.h>

#include <array>
#include <cstdint>
#include <map>
#include <vector>

namespace bazilion {

using ContentId = std::array<unsigned char, 32>;

/// What is at a path: a file, a link or a folder, or nothing.
struct PathState {
    std::uint32_t mode = 0; ///< With its type. 0 for nothing.
    std::uint32_t bytes = 0;
    ContentId content{}; ///< Of a file's bytes or a link's target. All zeros until it has been read.

    bool exists() const { return mode != 0; }
    bool isFolder() const { return S_ISDIR(mode); }
    bool isLink() const { return S_ISLNK(mode); }
    bool hasContent() const { return S_ISREG(mode) || S_ISLNK(mode); }
    bool operator==(const PathState&) const = default;

    /// Its type and permissions. A file's set-user-id bit is dropped, since whoever puts the file back will own it.
    static PathState of(const struct stat& status);
};

/// A digest of an inode's number, size and times.
struct InodeStamp {
    std::uint64_t digest = 0;
    /// 0 while it is so recent that another write could leave its times as they are.
    std::uint64_t settled = 0;

    bool vouchesFor(const InodeStamp& now) const { return settled != 0 && digest == now.digest; }
    bool operator==(const InodeStamp&) const = default;
};

/// `Unfit` is very large, unreadable, neither a file nor a link nor a folder, or moved in from where it was not kept.
enum class Keeping : std::uint8_t { Kept, Ignored, Unfit };

struct SnapshotEntry {
    std::string name;
    PathState state;
    InodeStamp stamp;
    Keeping keeping = Keeping::Kept;
    std::uint64_t inode = 0;

    bool operator==(const SnapshotEntry&) const = default;
};

struct SnapshotFolder {
    InodeStamp stamp;
    std::string rules;                  ///< The text of its own ignore rules.
    std::vector<SnapshotEntry> entries; ///< By name.

    const SnapshotEntry* find(std::string_view name) const;
    bool operator==(const SnapshotFolder&) const = default;
};

/// Every folder that is kept, by its path from the root, which is empty for the root.
using Snapshot = std::map<std::string, SnapshotFolder, std::less<>>;

struct PathChange {
    std::string path;
    PathState before;
    PathState after;
};

struct TreeChanges {
    std::vector<PathChange> changes; ///< By path, so a folder comes before what is in it.
    std::vector<std::string> leftOut;
};

/// A nested repository's `.git` counts only where all of it came or went, so no undo rewrites a history.
TreeChanges compareSnapshots(const Snapshot& before, const Snapshot& after);

std::string joinedPath(std::string_view folder, std::string_view name);
std::string_view parentOfPath(std::string_view path);

// For this computer alone: numbers are in its byte order.
std::string packSnapshot(const Snapshot& snapshot);
Result<Snapshot> unpackSnapshot(std::string_view bytes);
std::string packChanges(const std::vector<PathChange>& changes);
Result<std::vector<PathChange>> unpackChanges(std::string_view bytes);

} // namespace bazilion
