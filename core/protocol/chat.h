#pragma once

#include "core/protocol/blocks.h"
#include "core/protocol/queue.h"

namespace bazilion {

struct SendParams {
    std::string agent;
    std::string text;
    std::optional<std::string> id;
    std::vector<AttachParams> attachments;

    static constexpr auto fields() {
        return std::tuple{
            field("agent", &SendParams::agent, "The Agent's id, its name, or team/name"),
            field("text", &SendParams::text, "The message, at most 1 MiB"),
            field("id", &SendParams::id,
                  "A UUID of the client's choice. Sending it again queues nothing, so a lost reply is safe to retry"),
            defaulted("attachments", &SendParams::attachments,
                      "At most 16 files of 25 MiB. With any, the text may be empty"),
        };
    }
};

struct HistoryParams {
    std::string agent;
    std::optional<std::string> conversation;
    std::optional<std::string> before;
    std::int64_t limit = 200;

    static constexpr auto fields() {
        return std::tuple{
            field("agent", &HistoryParams::agent, "The Agent's id, its name, or team/name"),
            field("conversation", &HistoryParams::conversation, "By default its active chat"),
            field("before", &HistoryParams::before, "Only blocks older than the one with this id"),
            defaulted("limit", &HistoryParams::limit, "At most this many blocks, the newest ones"),
        };
    }
};

struct ChatHistory {
    std::string agentId;
    std::string conversationId;
    std::string title;
    std::vector<ChatBlock> blocks;
    bool hasOlder = false;
    TurnKind turnKind = TurnKind::Protected;
    SandboxKind sandbox = SandboxKind::Off;
    bool teamWork = false;

    static constexpr auto fields() {
        return std::tuple{
            field("agentId", &ChatHistory::agentId),
            field("conversationId", &ChatHistory::conversationId),
            field("title", &ChatHistory::title),
            field("blocks", &ChatHistory::blocks, "Oldest first, with those still streaming"),
            field("hasOlder", &ChatHistory::hasOlder),
            field("turnKind", &ChatHistory::turnKind,
                  "Of the running turn, else of one that a message from this client would start"),
            field("sandbox", &ChatHistory::sandbox, "Where that turn's commands run"),
            field("teamWork", &ChatHistory::teamWork, "It is the Agent's team work conversation"),
        };
    }
};

struct Conversation {
    std::string id;
    std::string agentId;
    std::string title;
    bool active = false;
    std::string path;
    Timestamp updatedAt;
    bool teamWork = false;
    std::optional<std::string> triggerId;

    static constexpr auto fields() {
        return std::tuple{
            field("id", &Conversation::id),
            field("agentId", &Conversation::agentId),
            field("title", &Conversation::title, "The start of its first message, until it is renamed"),
            field("active", &Conversation::active),
            field("path", &Conversation::path, "Its transcript, in Pi's session format; made by its first turn"),
            field("updatedAt", &Conversation::updatedAt),
            field("teamWork", &Conversation::teamWork,
                  "The standing conversation for mail whose chain began elsewhere"),
            field("triggerId", &Conversation::triggerId, "The trigger whose occurrence it is"),
        };
    }
};

struct ConversationRef {
    std::string agent;
    std::string id;

    static constexpr auto fields() {
        return std::tuple{field("agent", &ConversationRef::agent, "The Agent's id, its name, or team/name"),
                          field("id", &ConversationRef::id, "The conversation's id")};
    }
};

struct BlockUpdate {
    std::string agentId;
    std::string conversationId;
    ChatBlock block;

    static constexpr auto fields() {
        return std::tuple{
            field("agentId", &BlockUpdate::agentId),
            field("conversationId", &BlockUpdate::conversationId),
            field("block", &BlockUpdate::block),
        };
    }
};

struct BlockDelta {
    std::string agentId;
    std::string conversationId;
    std::string blockId;
    std::string text;

    static constexpr auto fields() {
        return std::tuple{
            field("agentId", &BlockDelta::agentId),
            field("conversationId", &BlockDelta::conversationId),
            field("blockId", &BlockDelta::blockId),
            field("text", &BlockDelta::text),
        };
    }
};

struct BlockRemoval {
    std::string agentId;
    std::string conversationId;
    std::string blockId;

    static constexpr auto fields() {
        return std::tuple{
            field("agentId", &BlockRemoval::agentId),
            field("conversationId", &BlockRemoval::conversationId),
            field("blockId", &BlockRemoval::blockId),
        };
    }
};

struct TurnStart {
    std::string agentId;
    std::string conversationId;
    std::string turnId;
    std::string inputId;
    TurnKind kind = TurnKind::Protected;
    SandboxKind sandbox = SandboxKind::Off;

    static constexpr auto fields() {
        return std::tuple{
            field("agentId", &TurnStart::agentId), field("conversationId", &TurnStart::conversationId),
            field("turnId", &TurnStart::turnId),   field("inputId", &TurnStart::inputId),
            field("kind", &TurnStart::kind),       field("sandbox", &TurnStart::sandbox),
        };
    }
};

enum class TurnOutcome { Completed, Failed, Cancelled, Interrupted };
constexpr auto enumNames(TurnOutcome /*tag*/) {
    return spellings("completed", "failed", "cancelled", "interrupted");
}

struct TurnEnd {
    std::string agentId;
    std::string conversationId;
    std::string turnId;
    std::string inputId;
    TurnOutcome outcome = TurnOutcome::Failed;
    std::optional<std::string> error;
    std::optional<ErrorCode> code;
    bool inputKept = false;

    static constexpr auto fields() {
        return std::tuple{
            field("agentId", &TurnEnd::agentId),
            field("conversationId", &TurnEnd::conversationId),
            field("turnId", &TurnEnd::turnId),
            field("inputId", &TurnEnd::inputId),
            field("outcome", &TurnEnd::outcome),
            field("error", &TurnEnd::error, "Why it failed, with the remedy"),
            field("code", &TurnEnd::code),
            field("inputKept", &TurnEnd::inputKept,
                  "It never reached the model, or a budget stopped it, and its input is back in the queue"),
        };
    }
};

struct ImageRef {
    std::string agent;
    std::string conversation;
    std::string blockId;
    std::int64_t index = 0;

    static constexpr auto fields() {
        return std::tuple{
            field("agent", &ImageRef::agent, "The Agent's id, its name, or team/name"),
            field("conversation", &ImageRef::conversation),
            field("blockId", &ImageRef::blockId),
            defaulted("index", &ImageRef::index),
        };
    }
};

struct Report {
    std::string agentId;
    std::string conversationId;
    std::string text;

    static constexpr auto fields() {
        return std::tuple{
            field("agentId", &Report::agentId),
            field("conversationId", &Report::conversationId),
            field("text", &Report::text, "Its start"),
        };
    }
};

namespace rpc {
inline constexpr Method<SendParams, Input> chatSend{
    "chat.send", "Commits a message to an Agent's queue, where the policy may hold it"};
inline constexpr Method<AgentRef, Input> chatContinue{"chat.continue",
                                                      "Takes up a turn that failed or was interrupted"};
inline constexpr Method<HistoryParams, ChatHistory> chatHistory{
    "chat.history", "Reads a chat. It holds every chat event sent before this reply, and none sent after"};
inline constexpr Method<HistoryParams, ChatHistory> agentInspect{
    "agent.inspect", "Reads a whole transcript for an audit, with what the policy keeps out of the chat"};
inline constexpr Method<ImageRef, ImageData> chatImage{"chat.image", "Reads an image of a block in a chat"};
inline constexpr Method<AgentRef, Items<Conversation>> conversationList{"conversation.list",
                                                                        "Lists an Agent's conversations, newest first"};
inline constexpr Method<AgentRef, Conversation> conversationNew{
    "conversation.new", "Starts an empty conversation and makes it the active chat"};
inline constexpr Method<ConversationRef, Conversation> conversationResume{
    "conversation.resume", "Makes an earlier conversation the active chat"};
} // namespace rpc

namespace event {
inline constexpr Event<Report> reported{"agent.reported",
                                        "A turn that mail or a trigger woke has a message for the user"};
} // namespace event

// These go only to clients that subscribed to the Agent's chat.
namespace event {
inline constexpr Event<TurnStart> turnStarted{"turn.started", "A turn took an input from the queue"};
inline constexpr Event<BlockUpdate> block{"chat.block", "Replaces the block with this id, or adds it at the end"};
inline constexpr Event<BlockDelta> delta{"chat.delta", "Adds text to the end of a block"};
inline constexpr Event<BlockRemoval> blockRemoved{"chat.removed",
                                                  "Takes back a block: part of a failed attempt, or a retry notice"};
inline constexpr Event<TurnEnd> turnEnded{"turn.ended", "The one final event of a turn"};
} // namespace event

} // namespace bazilion
