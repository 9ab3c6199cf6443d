#include "service/api/handlers/handlers.h"
#include "service/domain/lifecycle/decisions.h"
#include "service/domain/teams/agents.h"

namespace bazilion {

void addQueueMethods(Dispatcher& api) {
    api.reads(rpc::queueList, [](Transaction& tx, const AgentRef& params) -> Result<std::vector<Input>> {
        return inputs::listQueued(tx, TRY(agents::find(tx, params.agent)).id);
    });
    api.reads(rpc::queueGet, [](Transaction& tx, const InputId& params) { return inputs::get(tx, params.id); });
    api.writes(rpc::queueEdit, inputs::edit);
    api.removes(rpc::queueRemove,
                [](Transaction& tx, const InputId& params) { return decisions::removeInput(tx, params.id); });
    api.removes(rpc::queueDiscard, decisions::discardInputs);
    api.writes(rpc::queueRetry, [](Transaction& tx, const InputId& params) { return inputs::retry(tx, params.id); });
}

} // namespace bazilion
