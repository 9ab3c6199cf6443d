#pragma once

#include "core/base/result.h"

#include <cstdint>
#include <span>
#include <string_view>

namespace bazilion {

enum class SettingType { Switch, Choice, Number, Origin, Image, Url, Secret };
constexpr auto enumNames(SettingType /*tag*/) {
    return spellings("switch", "choice", "number", "origin", "image", "url", "secret");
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
inline constexpr SettingSpec idleSeconds{.key = "BAZILION_IDLE_SECONDS",
                                         .type = SettingType::Number,
                                         .defaultValue = "300",
                                         .description = "Seconds after which an unused browser or MCP server stops",
                                         .minimum = 1,
                                         .maximum = 86400};
inline constexpr SettingSpec httpPort{.key = "BAZILION_HTTP_PORT",
                                      .type = SettingType::Number,
                                      .description = "The port of the HTTP API, on this computer alone",
                                      .minimum = 1,
                                      .maximum = 65535};
inline constexpr SettingSpec browserEnabled{.key = "BROWSER_ENABLED",
                                            .type = SettingType::Switch,
                                            .defaultValue = "off",
                                            .description = "Whether Agents get a browser while you chat with them",
                                            .choices = "off on"};
inline constexpr SettingSpec allowPrivateNetwork{
    .key = "BROWSER_ALLOW_PRIVATE_NETWORK",
    .type = SettingType::Switch,
    .defaultValue = "off",
    .description = "Whether the browser and web_fetch may reach this computer and its network in local turns",
    .choices = "off on"};
inline constexpr SettingSpec braveKey{
    .key = "BRAVE_API_KEY", .type = SettingType::Secret, .description = "Lets web_search use Brave Search"};
inline constexpr SettingSpec braveUrl{.key = "BRAVE_API_URL",
                                      .type = SettingType::Url,
                                      .defaultValue = "https://api.search.brave.com",
                                      .description = "The address of Brave Search's API"};
inline constexpr SettingSpec searxngUrl{.key = "SEARXNG_URL",
                                        .type = SettingType::Url,
                                        .description = "A SearXNG server for web_search, with its JSON format on"};
inline constexpr SettingSpec firecrawlKey{.key = "FIRECRAWL_API_KEY",
                                          .type = SettingType::Secret,
                                          .description = "Lets web_fetch hand pages that need scripts to Firecrawl"};
inline constexpr SettingSpec firecrawlUrl{.key = "FIRECRAWL_API_URL",
                                          .type = SettingType::Url,
                                          .defaultValue = "https://api.firecrawl.dev",
                                          .description = "The address of Firecrawl. A server of your own needs no key"};
inline constexpr SettingSpec telegramToken{
    .key = "TELEGRAM_BOT_TOKEN", .type = SettingType::Secret, .description = "The token of your Telegram bot"};
inline constexpr SettingSpec telegramApiUrl{.key = "TELEGRAM_API_URL",
                                            .type = SettingType::Url,
                                            .defaultValue = "https://api.telegram.org",
                                            .description = "The address of Telegram's Bot API server"};
inline constexpr SettingSpec checkpointDays{.key = "BAZILION_CHECKPOINT_DAYS",
                                            .type = SettingType::Number,
                                            .defaultValue = "30",
                                            .description = "For how many days a turn can be undone",
                                            .minimum = 1,
                                            .maximum = 3650};
inline constexpr SettingSpec checkpointMebibytes{.key = "BAZILION_CHECKPOINT_MIB",
                                                 .type = SettingType::Number,
                                                 .defaultValue = "1024",
                                                 .description = "How many MiB of changed files each Team keeps",
                                                 .minimum = 1,
                                                 .maximum = 1000000};

} // namespace setting

std::span<const SettingSpec> allSettings();

/// Finds a setting by its key, in any letter case.
Result<SettingSpec> findSetting(std::string_view key);

/// The one spelling under which `value` is stored and compared, or an error that names the setting.
Result<std::string> canonicalValue(const SettingSpec& spec, std::string_view value);

bool isImageName(std::string_view name);

} // namespace bazilion
