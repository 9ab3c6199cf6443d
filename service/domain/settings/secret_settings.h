#pragma once

#include "service/domain/secrets/vault.h"
#include "service/domain/settings/settings.h"

// Settings of the type `Secret`. These calls may wait for the keyring, so they are not made inside a transaction.
namespace bazilion::settings {

Result<Setting> storeSecret(Database& database, Vault& vault, const SettingSpec& spec, std::string_view value,
                            std::stop_token stop);

/// From the service's environment, else from the vault. Empty when unset.
Result<std::string> secretOf(Database& database, Vault& vault, const SettingSpec& spec, std::stop_token stop);

} // namespace bazilion::settings
