#pragma once

#include "service/turns/services.h"

namespace bazilion {

/// Closes the turns that the last service left open, and kills what their commands left running. No tool runs again.
/// Returns whether one of them may have left a container.
Result<bool> recoverTurns(Services& services);

} // namespace bazilion
