#include "service/api/handlers/handlers.h"
#include "service/domain/usage/budgets.h"

namespace bazilion {

void addUsageMethods(Dispatcher& api) {
    api.reads(rpc::usageGet, usage::report);
    api.reads(rpc::budgetList, [](Transaction& tx, Empty) { return budgets::list(tx); });
    api.writes(rpc::budgetSet, budgets::set);
    api.removes(rpc::budgetRemove, budgets::remove);
}

} // namespace bazilion
