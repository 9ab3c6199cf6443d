#pragma once

#include "service/domain/inputs/boundary.h"
#include "service/domain/teams/agents.h"

namespace bazilion {

/// The capability table, for people.
Result<RouteTools> describeRoute(Transaction& tx, Route route, const Agent& agent);

} // namespace bazilion
