#include "service/api/handlers/handlers.h"
#include "service/domain/teams/profiles.h"

namespace bazilion {

void addProfileMethods(Dispatcher& api) {
    api.reads(rpc::profileList, [](Transaction& tx, ListProfilesParams) { return profiles::list(tx); });
    api.reads(rpc::profileGet, [](Transaction& tx, const ProfileId& params) { return profiles::get(tx, params.id); });
    api.writes(rpc::profileCreate, profiles::create);
    api.writes(rpc::profileEdit, profiles::edit);
    api.removes(rpc::profileDelete,
                [](Transaction& tx, const ProfileId& params) { return profiles::remove(tx, params.id); });
}

} // namespace bazilion
