#include "service/domain/settings/secret_settings.h"

namespace bazilion::settings {

Result<Setting> storeSecret(Database& database, Vault& vault, const SettingSpec& spec, std::string_view value,
                            std::stop_token stop) {
    const auto sealed = TRY(vault.seal(secretNameOf(spec), TRY(canonicalValue(spec, value)), stop));
    return database.write([&](Transaction& tx) -> Result<Setting> {
        TRY(secrets::put(tx, sealed));
        tx.publish(event::changed, {Resource::Settings, std::string(spec.key)});
        return describe(tx, spec);
    });
}

Result<std::string> secretOf(Database& database, Vault& vault, const SettingSpec& spec, std::stop_token stop) {
    if (auto given = TRY(fromEnvironment(spec))) {
        return std::move(*given);
    }
    const auto sealed = TRY(database.read([&](Transaction& tx) { return secrets::find(tx, secretNameOf(spec)); }));
    return sealed ? vault.open(*sealed, stop) : std::string();
}

} // namespace bazilion::settings
