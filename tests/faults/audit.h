#pragma once

#include "tests/faults/busy_team.h"

namespace bazilion::testing {

/// Each promise that the Team's home and project do not keep, as a sentence. It reads the files and the database
/// themselves, and needs a Team that has finished its work.
Lines brokenPromises(BusyTeam& team);

} // namespace bazilion::testing
