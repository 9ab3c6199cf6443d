#include "service/api/handlers/handlers.h"
#include "service/domain/teams/profiles.h"
#include "service/domain/templates/templates.h"

namespace bazilion {

void addProfileMethods(Dispatcher& api) {
    api.reads(rpc::profileList, profiles::list);
    api.reads(rpc::profileGet, [](Transaction& tx, const ProfileId& params) { return profiles::get(tx, params.id); });
    api.writes(rpc::profileCreate, profiles::create);
    api.writes(rpc::profileEdit, profiles::edit);
    api.removes(rpc::profileDelete, [](Transaction& tx, const ProfileId& params) -> Status {
        if (const auto profile = profiles::get(tx, params.id); profile && !profile->builtIn) {
            TRY(templates::checkUnused(tx, profile->id));
        }
        return profiles::remove(tx, params.id);
    });
}

} // namespace bazilion
