#pragma once

#include "app/cli/terminal/console.h"
#include "core/protocol/checkpoints.h"

namespace bazilion::cli {

/// "+3 -1", "deleted", "binary, 644 → 755"
std::string changeSummary(const ChangedFile& file);

/// What overlapped, and what was left out.
void describeCaveats(const Checkpoint& checkpoint, Stream& stream);
/// A line for each of its first files, and its caveats.
void describeChanges(const Checkpoint& checkpoint, Stream& stream);
/// The same in a chat, with the commands that show and undo it.
void describeTurnChanges(const Checkpoint& checkpoint, Stream& stream);

} // namespace bazilion::cli
