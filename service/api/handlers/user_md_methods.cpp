#include "service/api/handlers/handlers.h"
#include "service/domain/teams/user_md.h"

namespace bazilion {

void addUserMdMethods(Dispatcher& api) {
    api.reads(rpc::userMdGet, user_md::get);
    api.reads(rpc::userMdHistory, user_md::history);
    api.writes(rpc::userMdSet,
               [](Transaction& tx, const SetUserMdParams& params) { return user_md::set(tx, params, std::nullopt); });
}

} // namespace bazilion
