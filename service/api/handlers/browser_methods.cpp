#include "service/api/handlers/handlers.h"
#include "service/domain/teams/agents.h"
#include "service/tools/browser/browsers.h"

namespace bazilion {

void addBrowserMethods(Dispatcher& api, Services& services) {
    auto& browsers = *services.integrations.browsers;
    api.on(rpc::browserTest, [&](Empty, const Caller& caller) { return browsers.test(caller.stop); });
    api.on(rpc::browserReset, [&](const AgentRef& params, const Caller& caller) -> Status {
        const auto agent = TRY(services.database.read([&](Transaction& tx) { return agents::find(tx, params.agent); }));
        return browsers.reset(services.home, agent.id, caller.stop);
    });
}

} // namespace bazilion
