#include "service/api/handlers/handlers.h"
#include "service/domain/attention/attention.h"
#include "service/domain/teams/agents.h"
#include "service/domain/teams/pauses.h"

namespace bazilion {

void addAttentionMethods(Dispatcher& api, Services& services, TurnRunner& turns) {
    api.reads(rpc::attentionList,
              [&services](Transaction& tx, Empty) { return attention::list(tx, services.commands.list()); });
    api.removes(rpc::attentionAck, attention::acknowledge);
    api.writes(rpc::attentionRetry, attention::retry);

    api.reads(rpc::pauseGet, [](Transaction& tx, Empty) { return pauses::get(tx); });
    api.writes(rpc::pauseLift, pauses::lift);
    api.on(rpc::pauseSet, [&services, &turns](const PauseParams& params, const Caller&) -> Result<Pauses> {
        std::vector<Agent> paused;
        auto state = TRY(services.database.cleanUp([&](Transaction& tx) -> Result<Pauses> {
            paused = TRY(agents::list(tx, {params.team}));
            return pauses::set(tx, params);
        }));
        for (const auto& agent : paused) {
            turns.cancel(agent.id);
        }
        return state;
    });
}

} // namespace bazilion
