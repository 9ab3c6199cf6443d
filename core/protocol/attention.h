#pragma once

#include "core/protocol/decisions.h"

namespace bazilion {

/// `Unanswered`: a hand-off got no reply, and none will come. `TrustedChange`: a protected turn changed text that
/// prompts trust. `Budget`: one is spent, and has parked nothing yet.
enum class AttentionKind {
    Approval,
    Command,
    Chain,
    Parked,
    FailedTurn,
    Unanswered,
    Question,
    TrustedChange,
    Lesson,
    Budget
};
constexpr auto enumNames(AttentionKind /*tag*/) {
    return spellings("approval", "command", "chain", "parked", "failed_turn", "unanswered", "question",
                     "trusted_change", "lesson", "budget");
}

struct AttentionItem {
    std::string id;
    AttentionKind kind = AttentionKind::Approval;
    std::string sourceId;
    bool needsDecision = false;
    bool canRetry = false;
    bool budgetReached = false;
    std::string title;
    std::string text;
    Party agent;
    std::optional<Party> source;
    std::optional<Party> target;
    std::optional<AttemptKind> attempt;
    std::optional<std::string> conversationId;
    std::int64_t count = 0;
    Timestamp time;
    std::optional<Timestamp> expiresAt;
    std::optional<std::string> diff;

    static constexpr auto fields() {
        return std::tuple{
            field("id", &AttentionItem::id),
            field("kind", &AttentionItem::kind),
            field("sourceId", &AttentionItem::sourceId,
                  "The id that approval.*, command.decide, question.answer, lesson.* or chain.* takes; of a parked "
                  "item, its first input's; of a budget, its Agent's or its Team's"),
            field("needsDecision", &AttentionItem::needsDecision, "It cannot be acknowledged"),
            field("canRetry", &AttentionItem::canRetry),
            defaulted("budgetReached", &AttentionItem::budgetReached, "Its Agent's or its Team's"),
            field("title", &AttentionItem::title, "In English"),
            field("text", &AttentionItem::text, "The start of the payload or the command, or the cause"),
            field("agent", &AttentionItem::agent, "The Agent that it is about"),
            field("source", &AttentionItem::source, "Of an approval, a chain or a hand-off"),
            field("target", &AttentionItem::target),
            field("attempt", &AttentionItem::attempt, "Of an approval"),
            field("conversationId", &AttentionItem::conversationId, "That Agent's"),
            field("count", &AttentionItem::count, "Parked inputs, or the messages of a chain"),
            field("time", &AttentionItem::time),
            field("expiresAt", &AttentionItem::expiresAt),
            field("diff", &AttentionItem::diff, "Of a trusted change, whose text is the file's name: unified hunks"),
        };
    }
};

struct AttentionId {
    std::string id;

    static constexpr auto fields() { return std::tuple{field("id", &AttentionId::id, "The item's id")}; }
};

struct AcknowledgeParams {
    std::optional<std::string> id;
    bool all = false;

    static constexpr auto fields() {
        return std::tuple{field("id", &AcknowledgeParams::id, "The notice's id"),
                          defaulted("all", &AcknowledgeParams::all, "Every notice")};
    }
};

struct PauseParams {
    std::optional<std::string> team;

    static constexpr auto fields() { return std::tuple{field("team", &PauseParams::team, "Only this Team")}; }
};

struct Pauses {
    bool all = false;
    std::vector<std::string> teams;

    static constexpr auto fields() {
        return std::tuple{field("all", &Pauses::all, "Every Team is paused, those added later too"),
                          field("teams", &Pauses::teams, "The Teams that are paused on their own")};
    }
};

namespace rpc {
inline constexpr Method<Empty, Items<AttentionItem>> attentionList{
    "attention.list", "Lists what needs the person: decisions, then notices, newest first"};
inline constexpr Method<AcknowledgeParams, Empty> attentionAck{"attention.ack", "Acknowledges notices"};
inline constexpr Method<AttentionId, Empty> attentionRetry{"attention.retry",
                                                           "Tries parked inputs or a failed background turn again"};
inline constexpr Method<Empty, Pauses> pauseGet{"pause.get", "Says what is paused"};
inline constexpr Method<PauseParams, Pauses> pauseSet{"pause.set",
                                                      "Cancels running turns, and starts none until pause.lift"};
inline constexpr Method<PauseParams, Pauses> pauseLift{"pause.lift", "Lifts a Team's pause, or every pause"};
} // namespace rpc

} // namespace bazilion
