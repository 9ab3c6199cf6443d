#pragma once

#include "core/protocol/agents.h"
#include "core/protocol/files.h"

namespace bazilion {

inline constexpr std::size_t maxMessageBytes = 1024 * 1024;
inline constexpr std::int64_t maxWaitingInputs = 1000;

enum class TurnKind { Local, Protected };
constexpr auto enumNames(TurnKind /*tag*/) {
    return spellings("local", "protected");
}

enum class InputState { Waiting, Parked, Started, Done, Removed, Held };
constexpr auto enumNames(InputState /*tag*/) {
    return spellings("waiting", "parked", "started", "done", "removed", "held");
}

enum class InputSource { Chat, Mail, Trigger, Compaction, Review };
constexpr auto enumNames(InputSource /*tag*/) {
    return spellings("chat", "mail", "trigger", "compaction", "review");
}

/// Something that will start a turn. It is on disk before anyone is told of it.
struct Input {
    std::string id;
    std::string agentId;
    std::string conversationId;
    std::string text;
    bool truncated = false;
    TurnKind kind = TurnKind::Protected;
    InputState state = InputState::Waiting;
    std::optional<std::string> parkedReason;
    Timestamp createdAt;
    InputSource source = InputSource::Chat;
    std::optional<std::string> approvalId;
    std::vector<Attachment> attachments;

    static constexpr auto fields() {
        return std::tuple{
            field("id", &Input::id),
            field("agentId", &Input::agentId),
            field("conversationId", &Input::conversationId),
            field("text", &Input::text,
                  "Empty for mail, while it is held, and for a request to continue. In lists and events, at most its "
                  "first 4 KiB"),
            field("truncated", &Input::truncated, "The text is cut: queue.get has all of it"),
            field("kind", &Input::kind),
            field("state", &Input::state),
            field("parkedReason", &Input::parkedReason, "Why it could not start, with the remedy"),
            field("createdAt", &Input::createdAt),
            field("source", &Input::source, "mail stands for all unread mail of its conversation"),
            field("approvalId", &Input::approvalId, "Of a message that the policy held"),
            field("attachments", &Input::attachments),
        };
    }
};

struct InputId {
    std::string id;

    static constexpr auto fields() { return std::tuple{field("id", &InputId::id, "The queued message's id")}; }
};

struct EditInputParams {
    std::string id;
    std::string text;

    static constexpr auto fields() {
        return std::tuple{field("id", &EditInputParams::id, "The queued message's id"),
                          field("text", &EditInputParams::text, "Its new text")};
    }
};

struct DiscardParams {
    std::optional<std::string> team;

    static constexpr auto fields() { return std::tuple{field("team", &DiscardParams::team, "Only this Team's")}; }
};

struct Discarded {
    std::int64_t count = 0;

    static constexpr auto fields() { return std::tuple{field("count", &Discarded::count)}; }
};

namespace rpc {
inline constexpr Method<AgentRef, Items<Input>> queueList{
    "queue.list", "Lists an Agent's waiting, parked and held messages, oldest first"};
inline constexpr Method<InputId, Input> queueGet{"queue.get", "Shows a queued message, whole"};
inline constexpr Method<EditInputParams, Input> queueEdit{"queue.edit", "Changes a message that has not started"};
inline constexpr Method<InputId, Input> queueRemove{"queue.remove", "Removes a message that has not started"};
inline constexpr Method<InputId, Input> queueRetry{"queue.retry", "Tries a parked message again"};
inline constexpr Method<DiscardParams, Discarded> queueDiscard{"queue.discard",
                                                               "Removes every waiting and parked input, mail included"};
} // namespace rpc

namespace event {
inline constexpr Event<Input> inputUpdated{"input.updated", "An input was queued or edited, or its state moved"};
} // namespace event

} // namespace bazilion
