#pragma once

#include "core/base/result.h"

#include <cstdint>
#include <span>
#include <string_view>

namespace bazilion {

enum class SettingType { Switch, Choice, Number, Origin, Image };
constexpr auto enumNames(SettingType /*tag*/) {
    return spellings("switch", "choice", "number", "origin", "image");
}

struct SettingSpec {
    std::string_view key;
    SettingType type;
    std::string_view defaultValue; ///< Empty where the default is "unset".
    std::string_view description;
    std::string_view choices; ///< Separated by spaces.
    std::int64_t minimum = 0;
    std::int64_t maximum = 0;
    /// A client whose environment disagrees with the service on this setting must not go on.
    bool guardsBoundary = false;
    /// Validated and stored, but this version has no feature that reads it.
    bool reserved = false;
};

namespace setting {

inline constexpr SettingSpec bashApproval{.key = "BAZILION_BASH_APPROVAL",
                                          .type = SettingType::Choice,
                                          .defaultValue = "off",
                                          .description = "Whether a dangerous command waits for your decision",
                                          .choices = "off dangerous",
                                          .guardsBoundary = true};
inline constexpr SettingSpec bashSandbox{.key = "BAZILION_BASH_SANDBOX",
                                         .type = SettingType::Choice,
                                         .defaultValue = "off",
                                         .description = "The sandbox of local turns",
                                         .choices = "off docker bubblewrap",
                                         .guardsBoundary = true};
inline constexpr SettingSpec protectedSandbox{.key = "BAZILION_PROTECTED_SANDBOX",
                                              .type = SettingType::Choice,
                                              .defaultValue = "docker",
                                              .description = "The sandbox of protected turns",
                                              .choices = "docker bubblewrap",
                                              .guardsBoundary = true};
inline constexpr SettingSpec sandboxImage{.key = "BAZILION_BASH_SANDBOX_IMAGE",
                                          .type = SettingType::Image,
                                          .defaultValue = "debian:bookworm-slim",
                                          .description = "The Docker image of Teams that name none",
                                          .guardsBoundary = true};
inline constexpr SettingSpec publicOrigin{.key = "BAZILION_PUBLIC_ORIGIN",
                                          .type = SettingType::Origin,
                                          .description = "An https:// origin. While it is set, all chat is protected",
                                          .guardsBoundary = true};
inline constexpr SettingSpec maxRunningTurns{.key = "BAZILION_MAX_RUNNING_TURNS",
                                             .type = SettingType::Number,
                                             .defaultValue = "64",
                                             .description = "How many turns may run at once",
                                             .minimum = 1,
                                             .maximum = 10000};
inline constexpr SettingSpec policyEnforcement{.key = "BAZILION_TEAM_POLICY_ENFORCEMENT",
                                               .type = SettingType::Switch,
                                               .defaultValue = "off",
                                               .description = "Whether Team Policy is enforced",
                                               .choices = "off on",
                                               .guardsBoundary = true};
inline constexpr SettingSpec maxHops{.key = "BAZILION_AGENT_LOOP_MAX_HOPS",
                                     .type = SettingType::Number,
                                     .defaultValue = "24",
                                     .description = "How deep a chain of mail may go",
                                     .minimum = 1,
                                     .maximum = 100000};
inline constexpr SettingSpec maxChainMessages{.key = "BAZILION_AGENT_LOOP_MAX_MESSAGES",
                                              .type = SettingType::Number,
                                              .defaultValue = "100",
                                              .description = "How many messages a chain of mail may have",
                                              .minimum = 1,
                                              .maximum = 100000};

} // namespace setting

std::span<const SettingSpec> allSettings();

/// Finds a setting by its key, in any letter case.
Result<SettingSpec> findSetting(std::string_view key);

/// The one spelling under which `value` is stored and compared, or an error that names the setting.
Result<std::string> canonicalValue(const SettingSpec& spec, std::string_view value);

bool isImageName(std::string_view name);

} // namespace bazilion
