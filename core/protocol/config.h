#pragma once

#include "core/protocol/method.h"
#include "core/settings/catalogue.h"

namespace bazilion {

enum class SettingSource { Default, Stored, Environment };
constexpr auto enumNames(SettingSource /*tag*/) {
    return spellings("default", "stored", "environment");
}

struct Setting {
    std::string key;
    std::optional<std::string> value;
    SettingSource source = SettingSource::Default;
    std::optional<std::string> stored;
    SettingType type = SettingType::Switch;
    std::vector<std::string> choices;
    std::string description;

    static constexpr auto fields() {
        return std::tuple{
            field("key", &Setting::key),
            field("value", &Setting::value, "The value in force. A secret's is never given"),
            field("source", &Setting::source, "Where that value comes from. The environment outranks a stored value"),
            field("stored", &Setting::stored),
            field("type", &Setting::type),
            field("choices", &Setting::choices),
            field("description", &Setting::description),
        };
    }
};

struct SettingKey {
    std::string key;

    static constexpr auto fields() { return std::tuple{field("key", &SettingKey::key, "The setting's name")}; }
};

struct SetSettingParams {
    std::string key;
    std::string value;

    static constexpr auto fields() {
        return std::tuple{field("key", &SetSettingParams::key, "The setting's name"),
                          field("value", &SetSettingParams::value, "Its new value")};
    }
};

namespace rpc {
inline constexpr Method<Empty, Items<Setting>> configList{"config.list", "Lists the settings"};
inline constexpr Method<SettingKey, Setting> configGet{"config.get", "Shows a setting"};
inline constexpr Method<SetSettingParams, Setting> configSet{"config.set",
                                                             "Stores a setting. It applies from the next turn"};
inline constexpr Method<SettingKey, Setting> configRemove{"config.remove", "Forgets a stored setting"};
} // namespace rpc

} // namespace bazilion
