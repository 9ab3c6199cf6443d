#pragma once

#include "app/cli/framework/session.h"

namespace bazilion::cli {

/// What to do about memory that a git project would commit.
enum class MemoryInGit { Mention, Ask, Exclude };

inline constexpr std::string_view excludeMemoryHelp = "Keep the Team's memory out of the git project's commits";

/// For a Team that has just been linked: says on standard error when its memory is not in `memory/`, and deals with
/// git. `Ask` is `Mention` where nobody can be asked. The Team is there already, so only a failure to exclude is an
/// error.
Status introduceMemory(Session& session, const std::string& team, MemoryInGit inGit);

} // namespace bazilion::cli
