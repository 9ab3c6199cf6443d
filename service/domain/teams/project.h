#pragma once

#include "service/platform/home.h"

#include <vector>

namespace bazilion {

/// What is learnt of a project at the moment when the person links it, and trusted from then on.
struct Project {
    Path root;
    std::string memoryFolder = "memory"; ///< Relative to the root.
    std::vector<std::string> gitFolders; ///< Of a worktree or a submodule, whose `.git` is a file.
};

Result<Project> inspectProject(const Home& home, const Path& folder);

} // namespace bazilion
