#pragma once

#include "core/protocol/agents.h"
#include "service/store/database.h"

namespace bazilion {

/// A Team with one Agent made from the "default" Profile, and the safe settings where the person has stored none.
Result<Agent> applySetup(Transaction& tx, const SetupParams& params);

} // namespace bazilion
