#include "service/domain/settings/settings.h"

#include "core/text/strings.h"
#include "service/domain/secrets/secrets.h"

namespace bazilion::settings {

Result<std::optional<std::string>> fromEnvironment(const SettingSpec& spec) {
    const auto value = qgetenv(std::string(spec.key).c_str()).toStdString();
    if (value.empty()) {
        return std::nullopt;
    }
    return TRY(canonicalValue(spec, value));
}

std::string secretNameOf(const SettingSpec& spec) {
    return fmt::format("setting/{}", spec.key);
}

Result<Setting> describe(Transaction& tx, const SettingSpec& spec) {
    Setting setting{.key = std::string(spec.key),
                    .value = TRY(fromEnvironment(spec)),
                    .stored = TRY(tx.sql.value<std::string>("SELECT value FROM settings WHERE key = ?", spec.key)),
                    .type = spec.type,
                    .description = std::string(spec.description)};
    if (!spec.choices.empty()) {
        const auto choices = split(spec.choices, ' ');
        setting.choices = {choices.begin(), choices.end()};
    }
    if (setting.value) {
        setting.source = SettingSource::Environment;
    } else if (setting.stored) {
        const auto value = canonicalValue(spec, *setting.stored);
        if (!value) {
            return fail(ErrorCode::InvalidInput,
                        "The stored {} Start the service with a good value in its environment, then store that one.",
                        value.error().message);
        }
        setting.value = *value;
        setting.source = SettingSource::Stored;
    } else if (!spec.defaultValue.empty()) {
        setting.value = spec.defaultValue;
    }
    if (spec.type == SettingType::Secret) {
        if (!setting.value && TRY(secrets::find(tx, secretNameOf(spec)))) {
            setting.source = SettingSource::Stored;
        }
        setting.value.reset();
    }
    return setting;
}

Result<std::vector<Setting>> list(Transaction& tx) {
    std::vector<Setting> all;
    for (const auto& spec : allSettings()) {
        all.push_back(TRY(describe(tx, spec)));
    }
    return all;
}

Result<std::string> valueOf(Transaction& tx, const SettingSpec& spec) {
    return TRY(describe(tx, spec)).value.value_or("");
}

Result<bool> isChosen(Transaction& tx, const SettingSpec& spec) {
    return TRY(describe(tx, spec)).source != SettingSource::Default;
}

Result<Setting> store(Transaction& tx, const SettingSpec& spec, const std::optional<std::string>& value) {
    if (value) {
        const auto canonical = TRY(canonicalValue(spec, *value));
        TRY(tx.sql.run("INSERT OR REPLACE INTO settings (key, value) VALUES (?, ?)", spec.key, canonical));
    } else {
        TRY(tx.sql.run("DELETE FROM settings WHERE key = ?", spec.key));
        TRY(secrets::remove(tx, secretNameOf(spec)));
    }
    tx.publish(event::changed, {Resource::Settings, std::string(spec.key)});
    return describe(tx, spec);
}

Status checkEnvironment() {
    for (const auto& spec : allSettings()) {
        TRY(fromEnvironment(spec));
    }
    return {};
}

Status checkClient(Transaction& tx, const std::vector<Variable>& environment) {
    for (const auto& variable : environment) {
        const auto spec = TRY(findSetting(variable.name));
        const auto wanted = TRY(canonicalValue(spec, variable.value));
        if (const auto inForce = TRY(valueOf(tx, spec)); wanted != inForce) {
            return fail(ErrorCode::Conflict,
                        "Your environment sets {0}={1}, but the running service has it {2}, and only the service's "
                        "value counts. Run \"bazilion service stop\" and try again, or unset {0}.",
                        spec.key, wanted, inForce.empty() ? "unset" : "as " + inForce);
        }
    }
    return {};
}

} // namespace bazilion::settings
