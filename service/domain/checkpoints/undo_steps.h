#pragma once

#include "service/platform/tree/tree_edit.h"

namespace bazilion {

struct UndoSteps {
    std::vector<PathChange> steps; ///< From what is there now to what was there before.
    std::vector<std::string> conflicts;
};

/// How to take back `chosen`, which are some of `all`. A path that is back already needs no step. The folders above a
/// chosen path come and go with it, but a folder that holds anything else stays.
UndoSteps planUndo(const ConfinedFolder& root, std::span<const PathChange> chosen, std::span<const PathChange> all);

/// Takes back whatever part of `steps` has been made.
Status rollBack(const ConfinedFolder& root, std::span<const PathChange> steps, const ContentReader& contentOf);

} // namespace bazilion
