#include "service/api/handlers/handlers.h"
#include "service/domain/teams/agents.h"
#include "service/domain/telegram/account.h"
#include "service/sandbox/toolchains.h"
#include "service/turns/doctor.h"
#include "service/turns/route_description.h"

namespace bazilion {

void addBoundaryMethods(Dispatcher& api, Services& services) {
    api.on(rpc::doctor, [&services](const DoctorParams& params, const Caller& caller) {
        return runDoctor(services, params, caller.stop);
    });
    api.reads(rpc::agentTools, [](Transaction& tx, const AgentRef& params) -> Result<std::vector<RouteTools>> {
        const auto agent = TRY(agents::find(tx, params.agent));
        std::vector<RouteTools> routes;
        for (const auto route : {Route::Chat, Route::Unattended}) {
            routes.push_back(TRY(describeRoute(tx, route, agent)));
        }
        if (TRY(telegram::accountOf(tx)).ownerId) {
            routes.push_back(TRY(describeRoute(tx, Route::Telegram, agent)));
        }
        return routes;
    });
    api.on(rpc::findToolchains, [](Empty, const Caller&) { return Result<std::vector<Toolchain>>(findToolchains()); });
    api.on(rpc::commandList,
           [&services](Empty, const Caller&) { return Result<std::vector<CommandRequest>>(services.commands.list()); });
    api.on(rpc::commandDecide,
           [&services](const DecideCommandParams& params, const Caller&) { return services.commands.decide(params); });
}

} // namespace bazilion
