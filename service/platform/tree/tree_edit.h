#pragma once

#include "service/platform/confined_folder.h"
#include "service/platform/tree/snapshot.h"

#include <functional>
#include <span>

// Reading and changing single paths beneath a root. No link is followed, at the end of a path or on the way.
namespace bazilion {

struct PathContent {
    PathState state; ///< Without its content's id.
    std::string bytes;
};

/// Nothing is at a path that has a link or a file on the way. A file that no snapshot would keep is `LimitExceeded`.
Result<PathContent> readPath(const ConfinedFolder& root, const std::string& path);

using ContentReader = std::function<Result<std::string>(const ContentId&)>;

/// Takes each path from `before` to `after`, and syncs. A file changes by a rename, so it is never half written.
/// After a failure some of the changes have been made.
Status applyChanges(const ConfinedFolder& root, std::span<const PathChange> changes, const ContentReader& contentOf);

} // namespace bazilion
