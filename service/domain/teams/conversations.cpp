#include "service/domain/teams/conversations.h"

#include "core/base/ids.h"
#include "core/protocol/service.h"
#include "core/text/strings.h"
#include "core/text/utf8.h"

namespace bazilion::conversations {
namespace {

template <class... Values>
Result<std::vector<Conversation>> selectConversations(Transaction& tx, const std::string& rest,
                                                      const Values&... values) {
    const auto read = [&](const Row& row) {
        Conversation found;
        row.into(found.id, found.agentId, found.title, found.updatedAt, found.teamWork, found.triggerId, found.active);
        found.path = tx.home.transcript(found.agentId, found.id);
        return found;
    };
    return tx.sql.list(read,
                       "SELECT c.id, agent_id, title, updated_at, team_work, trigger_id, a.conversation_id = c.id "
                       "FROM conversations c JOIN agents a ON a.id = agent_id WHERE agent_id = ? " +
                           rest,
                       values...);
}

} // namespace

Result<std::vector<Conversation>> list(Transaction& tx, const std::string& agentId) {
    // That of an occurrence gets its title when its turn begins, which it may never do.
    return selectConversations(tx, "AND (trigger_id IS NULL OR title <> '') ORDER BY updated_at DESC, c.rowid DESC",
                               agentId);
}

Result<Conversation> get(Transaction& tx, const std::string& agentId, const std::string& id) {
    auto found = TRY(selectConversations(tx, "AND c.id = ?", agentId, asciiLower(trimmed(id))));
    if (found.empty()) {
        return fail(ErrorCode::NotFound,
                    "This Agent has no conversation \"{}\". See them all with: bazilion conversation list AGENT",
                    headline(id, 80));
    }
    return std::move(found.front());
}

Result<Conversation> start(Transaction& tx, const std::string& agentId) {
    const auto id = newUuid();
    TRY(tx.sql.run("INSERT INTO conversations (id, agent_id, updated_at) VALUES (?, ?, ?)", id, agentId, tx.now));
    return resume(tx, agentId, id);
}

Result<Conversation> resume(Transaction& tx, const std::string& agentId, const std::string& id) {
    auto conversation = TRY(get(tx, agentId, id));
    if (conversation.teamWork) {
        return fail(ErrorCode::InvalidInput,
                    "That is the conversation for teammates' mail, which stays out of the chat. Choose another.");
    }
    // Clients show the active chat, so the answer to a message in any other would go unseen.
    if (TRY(tx.sql.value<int>(
            "SELECT 1 FROM inputs WHERE state IN ('waiting', 'parked', 'started', 'held') AND agent_id = ? "
            "AND conversation_id <> ? AND source = 'chat'",
            agentId, conversation.id))) {
        return fail(
            ErrorCode::Conflict,
            "The Agent still has work in its present conversation. Wait for it, or stop the turn and empty the queue.");
    }
    TRY(tx.sql.run("UPDATE agents SET conversation_id = ? WHERE id = ?", conversation.id, agentId));
    tx.publish(event::changed, {Resource::Conversations, agentId});
    conversation.active = true;
    return conversation;
}

Result<Conversation> rename(Transaction& tx, const Conversation& conversation, std::string_view title) {
    constexpr std::size_t longestTitleBytes = 400;
    title = trimmed(title);
    if (title.empty() || title.size() > longestTitleBytes || title.find_first_of("\r\n") != std::string_view::npos) {
        return fail(ErrorCode::InvalidInput, "A title is one line of 1 to {} bytes.", longestTitleBytes);
    }
    TRY(tx.sql.run("UPDATE conversations SET title = ? WHERE id = ?", toValidText(title), conversation.id));
    tx.publish(event::changed, {Resource::Conversations, conversation.agentId});
    return get(tx, conversation.agentId, conversation.id);
}

Result<std::string> teamWorkOf(Transaction& tx, const std::string& agentId) {
    if (auto id =
            TRY(tx.sql.value<std::string>("SELECT id FROM conversations WHERE agent_id = ? AND team_work", agentId))) {
        return std::move(*id);
    }
    auto id = newUuid();
    TRY(tx.sql.run(
        "INSERT INTO conversations (id, agent_id, title, team_work, updated_at) VALUES (?, ?, 'Team work', 1, ?)", id,
        agentId, tx.now));
    tx.publish(event::changed, {Resource::Conversations, agentId});
    return id;
}

Result<std::string> startForTrigger(Transaction& tx, const std::string& agentId, const std::string& triggerId) {
    auto id = newUuid();
    TRY(tx.sql.run("INSERT INTO conversations (id, agent_id, trigger_id, updated_at) VALUES (?, ?, ?, ?)", id, agentId,
                   triggerId, tx.now));
    return id;
}

Status touch(Transaction& tx, const Input& input) {
    constexpr std::size_t maxTitleBytes = 80;
    auto title = TRY(get(tx, input.agentId, input.conversationId)).title;
    if (title.empty()) {
        title = headline(input.text.empty() && !input.attachments.empty() ? input.attachments.front().name : input.text,
                         maxTitleBytes);
        tx.publish(event::changed, {Resource::Conversations, input.agentId});
    }
    return tx.sql.run("UPDATE conversations SET title = ?, updated_at = ? WHERE id = ?", title, tx.now,
                      input.conversationId);
}

Result<std::optional<TurnKind>> unfinishedKind(Transaction& tx, const std::string& id) {
    return tx.sql.value<TurnKind>("SELECT unfinished_kind FROM conversations WHERE id = ?", id);
}

Status setUnfinishedKind(Transaction& tx, const std::string& id, std::optional<TurnKind> kind) {
    return tx.sql.run("UPDATE conversations SET unfinished_kind = ? WHERE id = ?", kind, id);
}

} // namespace bazilion::conversations
