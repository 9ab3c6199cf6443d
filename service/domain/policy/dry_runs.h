#pragma once

#include "core/protocol/policy.h"
#include "service/store/database.h"

// Questions to the authorizer that write nothing.
namespace bazilion::dry_runs {

Result<Decision> evaluate(Transaction& tx, const EvaluateParams& params);
Result<Replay> replay(Transaction& tx, const ReplayParams& params);

} // namespace bazilion::dry_runs
