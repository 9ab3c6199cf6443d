#pragma once

#include "core/protocol/method.h"

namespace bazilion {

struct Variable {
    std::string name;
    std::string value;

    static constexpr auto fields() {
        return std::tuple{field("name", &Variable::name), field("value", &Variable::value)};
    }
};

struct HelloParams {
    std::int64_t protocolVersion = 0;
    std::vector<Variable> environment;

    static constexpr auto fields() {
        return std::tuple{field("protocolVersion", &HelloParams::protocolVersion, "The version that the client speaks"),
                          defaulted("environment", &HelloParams::environment,
                                    "The boundary settings that the client's own environment names")};
    }
};

struct ServiceInfo {
    std::int64_t protocolVersion = 0;
    std::string version;
    std::int64_t pid = 0;
    std::string home;
    Timestamp startedAt;

    static constexpr auto fields() {
        return std::tuple{
            field("protocolVersion", &ServiceInfo::protocolVersion),
            field("version", &ServiceInfo::version),
            field("pid", &ServiceInfo::pid),
            field("home", &ServiceInfo::home),
            field("startedAt", &ServiceInfo::startedAt),
        };
    }
};

enum class Presence { None, Chats, Everywhere };
constexpr auto enumNames(Presence /*tag*/) {
    return spellings("none", "chats", "everywhere");
}

struct SubscribeParams {
    std::vector<std::string> chats;
    Presence presence = Presence::None;

    static constexpr auto fields() {
        return std::tuple{
            defaulted("chats", &SubscribeParams::chats, "Ids of the Agents whose chat events are wanted"),
            defaulted(
                "presence", &SubscribeParams::presence,
                "Where a person at this client can answer a request: nowhere, in those chats, or for every Agent")};
    }
};

enum class Resource {
    Settings,
    Providers,
    Profiles,
    Teams,
    Conversations,
    Policy,
    Templates,
    Approvals,
    Mail,
    Attention,
    Pauses,
    UserMd,
    Memory,
    Skills,
    HomeFiles,
    Triggers,
    Results,
    Questions,
    Usage,
    Budgets,
    Login,
    McpServers,
    Telegram,
    Tokens,
    Checkpoints,
    Lessons
};
constexpr auto enumNames(Resource /*tag*/) {
    return spellings("settings", "providers", "profiles", "teams", "conversations", "policy", "templates", "approvals",
                     "mail", "attention", "pauses", "user_md", "memory", "skills", "home_files", "triggers", "results",
                     "questions", "usage", "budgets", "login", "mcp_servers", "telegram", "tokens", "checkpoints",
                     "lessons");
}

struct Change {
    Resource resource = Resource::Settings;
    std::optional<std::string> id;

    static constexpr auto fields() {
        return std::tuple{
            field("resource", &Change::resource),
            field("id", &Change::id,
                  "The item that changed; for conversations, mail, home files, triggers, questions and usage, "
                  "their Agent; for a policy, USER.md, memory and results, their Team")};
    }
};

enum class LoginMethod { Systemd, Autostart };
constexpr auto enumNames(LoginMethod /*tag*/) {
    return spellings("systemd", "autostart");
}

struct LoginStart {
    bool enabled = false;
    std::optional<LoginMethod> method;
    std::vector<std::string> files;
    std::vector<std::string> leftBehind;

    static constexpr auto fields() {
        return std::tuple{
            field("enabled", &LoginStart::enabled),
            field("method", &LoginStart::method),
            field("files", &LoginStart::files),
            field("leftBehind", &LoginStart::leftBehind,
                  "Settings and keys that the service has from its environment, and will lack at login"),
        };
    }
};

struct EnableLoginParams {
    std::optional<std::string> path;

    static constexpr auto fields() {
        return std::tuple{
            field("path", &EnableLoginParams::path, "The PATH to start it with; by default the service's")};
    }
};

namespace rpc {
inline constexpr Method<Empty, LoginStart> loginGet{"login.get", "Says whether the service starts at login"};
inline constexpr Method<EnableLoginParams, LoginStart> loginEnable{
    "login.enable", "Starts the service and the tray at login", Pace::Slow};
inline constexpr Method<Empty, LoginStart> loginDisable{"login.disable", "Starts nothing at login", Pace::Slow};
inline constexpr Method<HelloParams, ServiceInfo> hello{"hello", "Opens a connection. It must be the first request"};
inline constexpr Method<Empty, ServiceInfo> serviceStatus{"service.status", "Says which service answers"};
inline constexpr Method<Empty, ServiceInfo> serviceStop{"service.stop",
                                                        "Interrupts running turns and stops the service"};
inline constexpr Method<SubscribeParams, Empty> subscribe{
    "events.subscribe", "Starts events on this connection, or replaces the list of chats"};
} // namespace rpc

namespace event {
inline constexpr Event<Change> changed{"changed", "Something stored has changed: read it again"};
inline constexpr Event<Empty> resync{"resync", "This client read too slowly and missed events: read everything again"};
} // namespace event

} // namespace bazilion
