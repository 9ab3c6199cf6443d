#pragma once

#include "core/protocol/memory.h"
#include "service/store/database.h"

// Whether a Team's memory goes into its project's commits.
namespace bazilion::git_exclusion {

Result<MemoryStatus> statusOf(Transaction& tx, const TeamId& params);
/// Adds the memory folder to the repository's `info/exclude`, once.
Result<MemoryStatus> exclude(Transaction& tx, const TeamId& params);

} // namespace bazilion::git_exclusion
