#pragma once

#include "core/protocol/config.h"
#include "core/protocol/service.h"
#include "service/store/database.h"

namespace bazilion::settings {

// A setting comes from the service's environment, else from its stored value, else from its default.

/// Fails on a bad value from either place: none is ever read as "off".
Result<Setting> describe(Transaction& tx, const SettingSpec& spec);
Result<std::vector<Setting>> list(Transaction& tx);
/// In its canonical spelling; empty when unset.
Result<std::string> valueOf(Transaction& tx, const SettingSpec& spec);
/// Whether it comes from the environment or the store, and not from its default.
Result<bool> isChosen(Transaction& tx, const SettingSpec& spec);
Result<std::optional<std::string>> fromEnvironment(const SettingSpec& spec);
/// Where the vault keeps a setting of the type `Secret`.
std::string secretNameOf(const SettingSpec& spec);

/// Without a value, forgets the stored one. A secret's value goes through `storeSecret`.
Result<Setting> store(Transaction& tx, const SettingSpec& spec, const std::optional<std::string>& value);

/// Bad values in the service's own environment, found before the home is touched.
Status checkEnvironment();
/// Refuses a client whose environment asks for another boundary than the one in force.
Status checkClient(Transaction& tx, const std::vector<Variable>& environment);

} // namespace bazilion::settings
