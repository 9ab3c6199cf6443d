#pragma once

#include "core/protocol/graph.h"

namespace bazilion {

enum class Verdict { Allow, ApprovalRequired, Deny };
constexpr auto enumNames(Verdict /*tag*/) {
    return spellings("allow", "approval_required", "deny");
}

enum class ReasonCode {
    Allowed,
    ApprovalRequired,
    EnforcementDisabled,
    NoAllowEdge,
    SourceOutsideOutputDenied,
    TargetOutsideInputDenied,
    AgentNotFound,
    AgentArchived,
    InvalidCommunicationPath
};
constexpr auto enumNames(ReasonCode /*tag*/) {
    return spellings("allowed", "approval_required", "enforcement_disabled", "no_allow_edge",
                     "source_outside_output_denied", "target_outside_input_denied", "agent_not_found", "agent_archived",
                     "invalid_communication_path");
}

/// One end of a crossing.
struct Party {
    Node node;
    std::string name;
    std::optional<std::string> teamId;

    static constexpr auto fields() {
        return std::tuple{
            field("node", &Party::node),
            field("name", &Party::name, "The Agent's, or \"user\" or \"outside\""),
            field("teamId", &Party::teamId, "Of an Agent"),
        };
    }
};

struct ConsultedEdge {
    std::string teamId;
    std::int64_t revision = 0;
    Party source;
    Party target;
    std::optional<Posture> posture;

    static constexpr auto fields() {
        return std::tuple{
            field("teamId", &ConsultedEdge::teamId),
            field("revision", &ConsultedEdge::revision),
            field("source", &ConsultedEdge::source),
            field("target", &ConsultedEdge::target),
            field("posture", &ConsultedEdge::posture, "Missing where the policy has no such edge"),
        };
    }
};

struct Decision {
    Verdict decision = Verdict::Deny;
    ReasonCode reasonCode = ReasonCode::InvalidCommunicationPath;
    std::string reason;
    std::vector<ConsultedEdge> edges;

    static constexpr auto fields() {
        return std::tuple{
            field("decision", &Decision::decision),
            field("reasonCode", &Decision::reasonCode),
            field("reason", &Decision::reason, "As a sentence"),
            field("edges", &Decision::edges, "In the order of the route"),
        };
    }
};

/// What tried to cross. `MailRead` is the second look at a mail, when it is read or wakes its recipient.
enum class AttemptKind { Chat, Reply, Mail, MailRead, Trigger, File, Question, Answer };
constexpr auto enumNames(AttemptKind /*tag*/) {
    return spellings("chat", "reply", "mail", "mail_read", "trigger", "file", "question", "answer");
}

/// The record of one decision. It never holds the payload.
struct Attempt {
    std::string id;
    Timestamp time;
    AttemptKind origin = AttemptKind::Chat;
    Party source;
    Party target;
    Verdict decision = Verdict::Deny;
    ReasonCode reasonCode = ReasonCode::InvalidCommunicationPath;
    std::string reason;
    std::vector<ConsultedEdge> edges;
    std::optional<std::string> approvalId;
    std::optional<std::string> conversationId;

    static constexpr auto fields() {
        return std::tuple{
            field("id", &Attempt::id),
            field("time", &Attempt::time),
            field("origin", &Attempt::origin),
            field("source", &Attempt::source),
            field("target", &Attempt::target),
            field("decision", &Attempt::decision),
            field("reasonCode", &Attempt::reasonCode),
            field("reason", &Attempt::reason, "As a sentence"),
            field("edges", &Attempt::edges, "With the policy revisions"),
            field("approvalId", &Attempt::approvalId, "The approval that held it, or that it delivers"),
            field("conversationId", &Attempt::conversationId,
                  "The sender's conversation; of a chat message, the recipient's"),
        };
    }
};

namespace event {
inline constexpr Event<Attempt> attemptDecided{"attempt.decided", "The authorizer has decided on a real attempt"};
} // namespace event

} // namespace bazilion
