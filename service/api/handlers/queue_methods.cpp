#include "service/api/handlers/handlers.h"
#include "service/domain/lifecycle/decisions.h"
#include "service/domain/teams/agents.h"

namespace bazilion {

void addQueueMethods(Dispatcher& api, Services& services) {
    api.reads(rpc::queueList, [](Transaction& tx, const AgentRef& params) -> Result<std::vector<Input>> {
        return inputs::listQueued(tx, TRY(agents::find(tx, params.agent)).id);
    });
    api.reads(rpc::queueGet, [](Transaction& tx, const InputId& params) { return inputs::get(tx, params.id); });
    api.on(rpc::queueEdit, [&services](const EditInputParams& params, const Caller&) -> Result<Input> {
        return TRY(services.database.write([&](Transaction& tx) { return inputs::edit(tx, params); })).input;
    });
    api.removes(rpc::queueRemove,
                [](Transaction& tx, const InputId& params) { return decisions::removeInput(tx, params.id); });
    api.removes(rpc::queueDiscard, decisions::discardInputs);
    api.writes(rpc::queueRetry, [](Transaction& tx, const InputId& params) { return inputs::retry(tx, params.id); });
}

} // namespace bazilion
