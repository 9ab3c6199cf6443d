#pragma once

#include "core/protocol/agents.h"
#include "service/store/database.h"

namespace bazilion {

/// A Team from a Team Template or with one Agent of the "default" Profile, and the safe settings where the person has
/// stored none. Returns the first Agent that the user may write to.
Result<Agent> applySetup(Transaction& tx, const SetupParams& params);

} // namespace bazilion
