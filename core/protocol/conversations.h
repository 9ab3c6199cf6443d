#pragma once

#include "core/protocol/chat.h"

namespace bazilion {

struct ConversationChoice {
    std::string agent;
    std::optional<std::string> id;

    static constexpr auto fields() {
        return std::tuple{field("agent", &ConversationChoice::agent, "The Agent's id, its name, or team/name"),
                          field("id", &ConversationChoice::id, "The conversation's id; by default the active chat")};
    }
};

struct RenameConversationParams : ConversationRef {
    std::string title;

    static constexpr auto fields() {
        return std::tuple_cat(ConversationRef::fields(),
                              std::tuple{field("title", &RenameConversationParams::title, "One line")});
    }
};

struct SearchConversationsParams {
    std::string agent;
    std::string query;

    static constexpr auto fields() {
        return std::tuple{
            field("agent", &SearchConversationsParams::agent, "The Agent's id, its name, or team/name"),
            field("query", &SearchConversationsParams::query, "Words that one message, or the title, has")};
    }
};

struct ConversationHit : Conversation {
    std::string snippet;

    static constexpr auto fields() {
        return std::tuple_cat(Conversation::fields(),
                              std::tuple{field("snippet", &ConversationHit::snippet, "Of its best message")});
    }
};

struct ConversationExport {
    std::string title;
    std::string markdown;

    static constexpr auto fields() {
        return std::tuple{field("title", &ConversationExport::title), field("markdown", &ConversationExport::markdown)};
    }
};

struct ImportConversationParams {
    std::string agent;
    std::string file;

    static constexpr auto fields() {
        return std::tuple{
            field("agent", &ImportConversationParams::agent, "The Agent's id, its name, or team/name"),
            field("file", &ImportConversationParams::file, "A transcript of Pi's or Bazilion's, at most 256 MiB")};
    }
};

struct ContextMeter {
    std::int64_t contextTokens = 0;
    std::optional<std::int64_t> contextWindow;
    std::int64_t tokens = 0;
    std::optional<double> usd;

    static constexpr auto fields() {
        return std::tuple{
            field("contextTokens", &ContextMeter::contextTokens, "How much of the window it fills"),
            field("contextWindow", &ContextMeter::contextWindow, "Of the Agent's model, if known"),
            field("tokens", &ContextMeter::tokens, "Of all its model calls"),
            field("usd", &ContextMeter::usd, "Of those whose model had a price"),
        };
    }
};

namespace rpc {
inline constexpr Method<RenameConversationParams, Conversation> conversationRename{"conversation.rename",
                                                                                   "Gives a conversation a title"};
inline constexpr Method<SearchConversationsParams, Items<ConversationHit>> conversationSearch{
    "conversation.search", "Finds an Agent's conversations by their words, best first", Pace::Slow};
inline constexpr Method<ConversationChoice, ConversationExport> conversationExport{
    "conversation.export", "Writes a conversation as Markdown", Pace::Slow};
inline constexpr Method<ImportConversationParams, Conversation> conversationImport{
    "conversation.import", "Copies a Pi transcript, and makes it the active chat", Pace::Slow};
inline constexpr Method<ConversationChoice, ContextMeter> conversationContext{
    "conversation.context", "Shows how full a conversation's context is, and what it has cost"};
inline constexpr Method<AgentRef, Input> agentCompact{"agent.compact",
                                                      "Has the model summarise the older part of the active chat"};
} // namespace rpc

} // namespace bazilion
