#pragma once

#include "core/protocol/method.h"

namespace bazilion {

enum class SandboxKind { Off, Docker, Bubblewrap };
constexpr auto enumNames(SandboxKind /*tag*/) {
    return spellings("off", "docker", "bubblewrap");
}

enum class Danger { Deletion, Git, RemoteCode, Upload, Privilege, Credentials, Unclear };
constexpr auto enumNames(Danger /*tag*/) {
    return spellings("deletion", "git", "remote_code", "upload", "privilege", "credentials", "unclear");
}

inline constexpr std::chrono::minutes commandPatience{5};

/// A dangerous command that waits for a person.
struct CommandRequest {
    std::string id;
    std::string agentId;
    std::string command;
    Danger danger = Danger::Unclear;
    std::string reason;
    std::string excerpt;
    SandboxKind sandbox = SandboxKind::Off;
    std::string directory;
    Timestamp expiresAt;

    static constexpr auto fields() {
        return std::tuple{
            field("id", &CommandRequest::id),
            field("agentId", &CommandRequest::agentId),
            field("command", &CommandRequest::command),
            field("danger", &CommandRequest::danger),
            field("reason", &CommandRequest::reason, "What it would do, as a sentence"),
            field("excerpt", &CommandRequest::excerpt, "The part of the command that raised the question"),
            field("sandbox", &CommandRequest::sandbox, "Where it would run; off is this computer"),
            field("directory", &CommandRequest::directory),
            field("expiresAt", &CommandRequest::expiresAt),
        };
    }
};

/// `Turn` also allows the very same command for the rest of the turn.
enum class CommandDecision { Once, Turn, Deny };
constexpr auto enumNames(CommandDecision /*tag*/) {
    return spellings("once", "turn", "deny");
}

struct DecideCommandParams {
    std::string id;
    CommandDecision decision = CommandDecision::Deny;

    static constexpr auto fields() {
        return std::tuple{field("id", &DecideCommandParams::id, "The request's id"),
                          field("decision", &DecideCommandParams::decision,
                                "Run it once, allow it for the rest of the turn, or deny it")};
    }
};

namespace rpc {
inline constexpr Method<Empty, Items<CommandRequest>> commandList{"command.list",
                                                                  "Lists the commands that wait for a decision"};
inline constexpr Method<DecideCommandParams, Empty> commandDecide{
    "command.decide", "Decides on a waiting command. The first decision wins"};
} // namespace rpc

} // namespace bazilion
