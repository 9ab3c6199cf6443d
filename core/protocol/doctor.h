#pragma once

#include "core/protocol/commands.h"
#include "core/protocol/queue.h"
#include "core/protocol/teams.h"

namespace bazilion {

enum class CheckGroup { General, Protected };
constexpr auto enumNames(CheckGroup /*tag*/) {
    return spellings("general", "protected");
}

enum class CheckStatus { Ok, Warning, Failed };
constexpr auto enumNames(CheckStatus /*tag*/) {
    return spellings("ok", "warning", "failed");
}

struct Check {
    std::string id;
    CheckGroup group = CheckGroup::General;
    CheckStatus status = CheckStatus::Failed;
    std::string summary;
    std::optional<std::string> remedy;

    static constexpr auto fields() {
        return std::tuple{
            field("id", &Check::id),           field("group", &Check::group),   field("status", &Check::status),
            field("summary", &Check::summary), field("remedy", &Check::remedy),
        };
    }
};

struct DoctorParams {
    std::optional<std::string> team;
    std::optional<std::string> run;
    std::optional<SandboxKind> sandbox;

    static constexpr auto fields() {
        return std::tuple{
            field("team", &DoctorParams::team, "Check the sandbox with this Team's workspace, image and toolchains"),
            field("run", &DoctorParams::run, "A command to try in that Team's sandbox, such as the project's tests"),
            field("sandbox", &DoctorParams::sandbox, "Check this sandbox in place of the one that the settings name"),
        };
    }
};

struct CommandTrial {
    std::optional<std::int64_t> exitCode;
    std::string output;

    static constexpr auto fields() {
        return std::tuple{field("exitCode", &CommandTrial::exitCode, "Missing when it ran out of time"),
                          field("output", &CommandTrial::output)};
    }
};

struct DoctorReport {
    bool ok = false;
    bool protectedWorkReady = false;
    SandboxKind sandbox = SandboxKind::Docker;
    std::vector<Check> checks;
    std::optional<CommandTrial> run;

    static constexpr auto fields() {
        return std::tuple{
            field("ok", &DoctorReport::ok, "No general check failed"),
            field("protectedWorkReady", &DoctorReport::protectedWorkReady,
                  "A command really ran in the sandbox of protected turns"),
            field("sandbox", &DoctorReport::sandbox, "The sandbox that was checked"),
            field("checks", &DoctorReport::checks),
            field("run", &DoctorReport::run),
        };
    }
};

struct ToolGrant {
    std::string name;
    bool offered = false;
    std::string reason;

    static constexpr auto fields() {
        return std::tuple{
            field("name", &ToolGrant::name),
            field("offered", &ToolGrant::offered),
            field("reason", &ToolGrant::reason),
        };
    }
};

/// `Unattended` is work that no person started.
enum class Route { Chat, Unattended, Telegram };
constexpr auto enumNames(Route /*tag*/) {
    return spellings("chat", "unattended", "telegram");
}

struct RouteTools {
    Route route = Route::Chat;
    TurnKind kind = TurnKind::Protected;
    SandboxKind sandbox = SandboxKind::Off;
    std::string reason;
    std::string credentials;
    std::vector<ToolGrant> tools;

    static constexpr auto fields() {
        return std::tuple{
            field("route", &RouteTools::route),
            field("kind", &RouteTools::kind),
            field("sandbox", &RouteTools::sandbox),
            field("reason", &RouteTools::reason, "Why this route gets this kind of turn"),
            field("credentials", &RouteTools::credentials, "Which credentials are in its reach"),
            field("tools", &RouteTools::tools),
        };
    }
};

namespace rpc {
inline constexpr Method<DoctorParams, DoctorReport> doctor{
    "doctor.run", "Checks general health, and readiness for protected work by running a command in the sandbox",
    Pace::Slow};
inline constexpr Method<AgentRef, Items<RouteTools>> agentTools{
    "agent.tools", "Shows which tools an Agent gets on each route, and why"};
inline constexpr Method<Empty, Items<Toolchain>> findToolchains{
    "sandbox.findToolchains", "Proposes the toolchain folders that this user has, such as nvm, pyenv and rustup"};
} // namespace rpc

} // namespace bazilion
