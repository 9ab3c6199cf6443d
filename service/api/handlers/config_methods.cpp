#include "service/api/handlers/handlers.h"
#include "service/domain/settings/secret_settings.h"

namespace bazilion {

void addConfigMethods(Dispatcher& api, Services& services) {
    api.reads(rpc::configList, [](Transaction& tx, Empty) { return settings::list(tx); });
    api.reads(rpc::configGet, [](Transaction& tx, const SettingKey& params) -> Result<Setting> {
        return settings::describe(tx, TRY(findSetting(params.key)));
    });
    api.on(rpc::configSet, [&services](const SetSettingParams& params, const Caller& caller) -> Result<Setting> {
        const auto spec = TRY(findSetting(params.key));
        if (spec.type == SettingType::Secret) {
            return settings::storeSecret(services.database, services.vault, spec, params.value, caller.stop);
        }
        return services.database.write([&](Transaction& tx) { return settings::store(tx, spec, params.value); });
    });
    api.removes(rpc::configRemove, [](Transaction& tx, const SettingKey& params) -> Result<Setting> {
        return settings::store(tx, TRY(findSetting(params.key)), std::nullopt);
    });
}

} // namespace bazilion
