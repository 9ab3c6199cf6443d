#include "service/api/handlers/handlers.h"
#include "service/domain/lifecycle/members.h"
#include "service/domain/lifecycle/setup.h"
#include "service/domain/teams/agents.h"
#include "service/domain/unsettled.h"
#include "service/tools/browser/browsers.h"

namespace bazilion {

namespace {

void addLifecycleMethods(Dispatcher& api, Services& services, TurnRunner& turns) {
    api.writes(rpc::agentSpawn, lifecycle::spawn);
    api.writes(rpc::agentMove, lifecycle::move);
    api.on(rpc::agentArchive, [&services, &turns](const ChangeAgentParams& params, const Caller&) -> Result<Agent> {
        auto agent =
            TRY(services.database.cleanUp([&](Transaction& tx) { return lifecycle::setArchived(tx, params, true); }));
        turns.cancel(agent.id);
        return agent;
    });
    api.writes(rpc::agentUnarchive, [](Transaction& tx, const ChangeAgentParams& params) {
        return lifecycle::setArchived(tx, params, false);
    });
    api.on(rpc::agentDelete, [&services, &turns](const ChangeAgentParams& params, const Caller&) -> Status {
        const auto id = TRY(services.database.cleanUp([&](Transaction& tx) { return lifecycle::remove(tx, params); }));
        turns.cancelAndWait(id);
        unsettled::finishRemoval(services.home, unsettled::Owner::Agents, id);
        std::ignore = services.integrations.browsers->reset(services.home, id, {});
        return {};
    });
}

} // namespace

void addAgentMethods(Dispatcher& api, Services& services, TurnRunner& turns) {
    api.reads(rpc::agentList, agents::list);
    api.reads(rpc::agentGet, [](Transaction& tx, const AgentRef& params) -> Result<Agent> {
        return agents::withPersona(TRY(agents::find(tx, params.agent)));
    });
    addLifecycleMethods(api, services, turns);
    api.writes(rpc::agentEdit, agents::edit);
    api.writes(rpc::setup, applySetup);
    api.on(rpc::agentCancel, [&services, &turns](const AgentRef& params, const Caller&) -> Result<Cancellation> {
        const auto agent = TRY(services.database.read([&](Transaction& tx) { return agents::find(tx, params.agent); }));
        return Cancellation{turns.cancel(agent.id)};
    });
    api.writes(rpc::agentMarkRead, agents::markRead);
}

} // namespace bazilion
