#include "service/api/handlers/handlers.h"
#include "service/domain/lifecycle/setup.h"
#include "service/domain/teams/agents.h"

namespace bazilion {

void addAgentMethods(Dispatcher& api, Services& services, TurnRunner& turns) {
    api.reads(rpc::agentList,
              [](Transaction& tx, const ListAgentsParams& params) { return agents::list(tx, params.team); });
    api.reads(rpc::agentGet, [](Transaction& tx, const AgentRef& params) -> Result<Agent> {
        return agents::withPersona(TRY(agents::find(tx, params.agent)));
    });
    api.writes(rpc::agentSpawn, agents::spawn);
    api.writes(rpc::agentEdit, agents::edit);
    api.writes(rpc::setup, applySetup);
    api.on(rpc::agentCancel, [&services, &turns](const AgentRef& params, const Caller&) -> Result<Cancellation> {
        const auto agent = TRY(services.database.read([&](Transaction& tx) { return agents::find(tx, params.agent); }));
        return Cancellation{turns.cancel(agent.id)};
    });
    api.writes(rpc::agentMarkRead, [](Transaction& tx, const AgentRef& params) -> Status {
        if (const auto agent = TRY(agents::find(tx, params.agent)); agent.unread) {
            TRY(agents::setUnread(tx, agent.id, false));
            TRY(agents::announce(tx, agent.id));
        }
        return {};
    });
}

} // namespace bazilion
