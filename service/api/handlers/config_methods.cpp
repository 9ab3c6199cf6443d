#include "service/api/handlers/handlers.h"
#include "service/domain/settings/settings.h"

namespace bazilion {

void addConfigMethods(Dispatcher& api) {
    api.reads(rpc::configList, [](Transaction& tx, Empty) { return settings::list(tx); });
    api.reads(rpc::configGet, [](Transaction& tx, const SettingKey& params) -> Result<Setting> {
        return settings::describe(tx, TRY(findSetting(params.key)));
    });
    api.writes(rpc::configSet, [](Transaction& tx, const SetSettingParams& params) -> Result<Setting> {
        return settings::store(tx, TRY(findSetting(params.key)), params.value);
    });
    api.removes(rpc::configRemove, [](Transaction& tx, const SettingKey& params) -> Result<Setting> {
        return settings::store(tx, TRY(findSetting(params.key)), std::nullopt);
    });
}

} // namespace bazilion
