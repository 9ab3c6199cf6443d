#pragma once

#include "core/base/time.h"
#include "service/platform/confined_folder.h"
#include "service/platform/tree/snapshot.h"

#include <stop_token>

namespace bazilion {

inline constexpr std::int64_t maxSnapshotFileBytes = 16 * 1024 * 1024;
inline constexpr std::int64_t maxSnapshotBytes = std::int64_t{2} * 1024 * 1024 * 1024;
inline constexpr std::int64_t maxSnapshotEntries = 200'000;

/// Lists a tree without its own `.git` and without `hidden`, and follows no link. It reads no file but the ignore
/// rules: a file that is as `earlier` has it takes its content's id from there, and the others get none.
/// With `earlierTime` it is a turn's closing scan: it obeys the rules that `earlier` was made under, and leaves out
/// what is older than that time but not kept there, such as an ignored file under a new name. An undo would delete its
/// only copy. A tree beyond the limits is `LimitExceeded`.
Result<Snapshot> scanTree(const ConfinedFolder& root, const Snapshot& earlier, std::optional<Timestamp> earlierTime,
                          const Path& hidden, std::stop_token stop);

} // namespace bazilion
