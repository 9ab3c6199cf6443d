#include "service/api/handlers/handlers.h"

namespace bazilion {

void addCheckpointMethods(Dispatcher& api, Services& services) {
    auto& checkpoints = services.checkpoints;
    api.reads(rpc::checkpointList, checkpoint_records::list);
    api.on(rpc::checkpointDiff,
           [&checkpoints](const CheckpointPart& part, const Caller&) { return checkpoints.diff(part); });
    api.on(rpc::checkpointPlan,
           [&checkpoints](const CheckpointPart& part, const Caller&) { return checkpoints.plan(part); });
    api.on(rpc::checkpointUndo,
           [&checkpoints](const UndoParams& params, const Caller&) { return checkpoints.undo(params); });
    api.on(rpc::checkpointPrune,
           [&checkpoints](const PruneParams& params, const Caller&) { return checkpoints.prune(params); });
}

} // namespace bazilion
