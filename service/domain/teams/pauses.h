#pragma once

#include "core/protocol/attention.h"
#include "service/store/database.h"

// No turn is claimed in a paused Team. Cancelling those that run is the caller's part.
namespace bazilion::pauses {

Result<Pauses> get(Transaction& tx);
Result<Pauses> set(Transaction& tx, const PauseParams& params);
Result<Pauses> lift(Transaction& tx, const PauseParams& params);

} // namespace bazilion::pauses
