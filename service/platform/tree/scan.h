#pragma once

#include "service/platform/confined_folder.h"
#include "service/platform/tree/snapshot.h"

#include <stop_token>

namespace bazilion {

inline constexpr std::int64_t maxSnapshotFileBytes = 16 * 1024 * 1024;
inline constexpr std::int64_t maxSnapshotBytes = std::int64_t{2} * 1024 * 1024 * 1024;
inline constexpr std::int64_t maxSnapshotEntries = 200'000;

/// Whose ignore rules a scan obeys: those on disk, or those that the earlier snapshot was made under.
enum class RulesOf { Now, Earlier };

/// Lists a tree without its own `.git` and without `hidden`, and follows no link. It reads no file but the ignore
/// rules: a file that is as `earlier` has it takes its content's id from there, and the others get none.
/// A tree beyond the limits is `LimitExceeded`.
Result<Snapshot> scanTree(const ConfinedFolder& root, const Snapshot& earlier, RulesOf rules, const Path& hidden,
                          std::stop_token stop);

} // namespace bazilion
