#include "service/api/handlers/handlers.h"
#include "service/domain/teams/teams.h"
#include "service/sandbox/toolchains.h"

namespace bazilion {
namespace {

Result<Team> editTeam(Transaction& tx, EditTeamParams params) {
    const auto team = TRY(teams::get(tx, params.team));
    if (params.toolchains) {
        for (auto& toolchain : *params.toolchains) {
            toolchain = TRY(validToolchain(toolchain, team.root, tx.home.root));
        }
    }
    return teams::edit(tx, params);
}

} // namespace

void addTeamMethods(Dispatcher& api) {
    api.reads(rpc::teamList, [](Transaction& tx, Empty) { return teams::list(tx); });
    api.reads(rpc::teamGet, [](Transaction& tx, const TeamId& params) { return teams::get(tx, params.team); });
    api.writes(rpc::teamAdd, teams::add);
    api.writes(rpc::teamEdit, editTeam);
    api.removes(rpc::teamRemove,
                [](Transaction& tx, const RemoveTeamParams& params) { return teams::remove(tx, params.team); });
}

} // namespace bazilion
