#include "service/api/handlers/handlers.h"
#include "service/domain/lifecycle/decisions.h"
#include "service/domain/limits.h"
#include "service/domain/triggers/occurrences.h"
#include "service/domain/triggers/timetable.h"
#include "service/domain/triggers/triggers.h"

namespace bazilion {

void addTriggerMethods(Dispatcher& api) {
    api.reads(rpc::triggerList, triggers::list);
    api.writes(rpc::triggerAdd, triggers::add);
    api.writes(rpc::triggerEdit, [](Transaction& tx, const EditTriggerParams& params) -> Result<Trigger> {
        if (params.enabled == false) {
            const auto trigger = TRY(triggers::get(tx, params.id));
            TRY(decisions::withdrawOccurrences(tx, trigger.id));
        }
        return triggers::edit(tx, params);
    });
    api.removes(rpc::triggerRemove, [](Transaction& tx, const TriggerId& params) -> Status {
        const auto trigger = TRY(triggers::get(tx, params.id));
        TRY(decisions::withdrawOccurrences(tx, trigger.id));
        return triggers::remove(tx, trigger);
    });
    api.writes(rpc::triggerRun, [](Transaction& tx, const TriggerId& params) -> Result<Occurrence> {
        return triggers::runNow(tx, TRY(triggers::get(tx, params.id)));
    });
    api.reads(rpc::triggerHistory,
              [](Transaction& tx, const TriggerHistoryParams& params) -> Result<std::vector<Occurrence>> {
                  const auto trigger = TRY(triggers::get(tx, params.id));
                  return triggers::occurrencesOf(tx, trigger.id, TRY(rowLimit(params.limit)));
              });
    api.on(rpc::triggerNext,
           [](const NextTimesParams& params, const Caller&) { return nextTimes(params, systemNow()); });
}

} // namespace bazilion
