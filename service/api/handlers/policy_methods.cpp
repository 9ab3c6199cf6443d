#include "service/api/handlers/handlers.h"
#include "service/domain/limits.h"
#include "service/domain/policy/attempts.h"
#include "service/domain/policy/dry_runs.h"
#include "service/domain/policy/edge_store.h"
#include "service/domain/policy/layouts.h"
#include "service/domain/policy/policies.h"
#include "service/domain/teams/teams.h"
#include "service/domain/templates/templates.h"

namespace bazilion {
namespace {

Status setLayout(Transaction& tx, const SetLayoutParams& params) {
    if (params.team.has_value() == params.teamTemplate.has_value()) {
        return fail(ErrorCode::InvalidInput, R"(Give either "team" or "teamTemplate".)");
    }
    const auto graph = params.team ? layouts::ofTeam(TRY(teams::get(tx, *params.team)).id)
                                   : layouts::ofTemplate(TRY(templates::get(tx, {*params.teamTemplate})).id);
    return layouts::put(tx, graph, params.positions);
}

} // namespace

void addPolicyMethods(Dispatcher& api) {
    api.reads(rpc::policyGet, policies::get);
    api.writes(rpc::policySave, policies::save);
    api.writes(rpc::policySetEdge, policies::setEdge);
    api.writes(rpc::policyRestore, policies::restore);
    api.reads(rpc::policyDiff, policies::diff);
    api.reads(rpc::policyExport, policies::exportFile);
    api.writes(rpc::policyImport, policies::importFile);
    api.reads(rpc::policyEvaluate, dry_runs::evaluate);
    api.reads(rpc::policyReplay, dry_runs::replay);
    api.writes(rpc::layoutSet, setLayout);
    api.reads(rpc::policyHistory, [](Transaction& tx, const TeamId& params) -> Result<std::vector<Revision>> {
        return edge_store::history(tx, TRY(teams::get(tx, params.team)).id);
    });
    api.reads(rpc::policyBlocks, [](Transaction& tx, const BlocksParams& params) -> Result<std::vector<Attempt>> {
        const auto team = TRY(teams::get(tx, params.team)).id;
        const auto limit = TRY(rowLimit(params.limit));
        return attempts::list(tx, {.team = team, .deniedOnly = true, .limit = limit});
    });
}

} // namespace bazilion
