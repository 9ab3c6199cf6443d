#include "service/domain/memory/conversation_index.h"

#include "core/text/strings.h"
#include "service/domain/memory/search_text.h"
#include "service/domain/teams/conversations.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace bazilion::conversation_index {

Result<std::vector<Conversation>> stale(Transaction& tx, const std::string& agentId) {
    std::vector<Conversation> changed;
    for (auto& conversation : TRY(conversations::list(tx, agentId))) {
        if (TRY(tx.sql.value<std::string>("SELECT indexed_stamp FROM conversations WHERE id = ?", conversation.id)) !=
            fileStamp(conversation.path)) {
            changed.push_back(std::move(conversation));
        }
    }
    return changed;
}

Result<std::set<std::string>> keepOnly(Transaction& tx, const std::string& conversationId,
                                       const std::set<std::string>& blockIds) {
    std::set<std::string> kept;
    for (auto& id :
         TRY(tx.sql.column("SELECT block_id FROM conversation_texts WHERE conversation_id = ?", conversationId))) {
        if (blockIds.contains(id)) {
            kept.insert(std::move(id));
        } else {
            TRY(tx.sql.run("DELETE FROM conversation_texts WHERE conversation_id = ? AND block_id = ?", conversationId,
                           id));
        }
    }
    return kept;
}

Status add(Transaction& tx, const std::string& conversationId, std::span<const ChatBlock> blocks) {
    for (const auto& block : blocks) {
        for (int number = 0; const auto& part : search_text::partsOf(search_text::indexed(block.text))) {
            TRY(tx.sql.run("INSERT OR IGNORE INTO conversation_texts (conversation_id, block_id, part, text) SELECT "
                           "id, ?, ?, ? FROM conversations WHERE id = ?",
                           block.id, number++, part, conversationId));
        }
    }
    return {};
}

Status finish(Transaction& tx, const std::string& conversationId, const std::string& stamp) {
    return tx.sql.run("UPDATE conversations SET indexed_stamp = ? WHERE id = ?", stamp, conversationId);
}

Result<std::vector<ConversationHit>> search(Transaction& tx, const std::string& agentId, std::string_view query) {
    std::vector<ConversationHit> hits;
    const auto words = foldCase(trimmed(query));
    for (auto& conversation : TRY(conversations::list(tx, agentId))) {
        const auto title = foldCase(conversation.title);
        if (!words.empty() &&
            std::ranges::all_of(split(words, ' '), [&](std::string_view word) { return title.contains(word); })) {
            hits.push_back({std::move(conversation)});
        }
    }
    const auto phrases = fmt::to_string(fmt::join(search_text::phrasesOf(query), " "));
    if (phrases.empty()) {
        return hits;
    }
    for (const auto& row : TRY(tx.sql.rows(R"(
            SELECT t.conversation_id, t.position, min(w.rank)
            FROM conversation_words w JOIN conversation_texts t ON t.position = w.rowid
            JOIN conversations c ON c.id = t.conversation_id
            WHERE conversation_words MATCH ? AND c.agent_id = ? GROUP BY 1 ORDER BY 3)",
                                           phrases, agentId))) {
        std::string id;
        std::int64_t position = 0;
        row.into(id, position);
        auto hit = std::ranges::find(hits, id, &Conversation::id);
        if (hit == hits.end()) {
            hit = hits.insert(hit, {TRY(conversations::get(tx, agentId, id))});
        }
        const auto marked =
            TRY(tx.sql.value<std::string>("SELECT highlight(conversation_words, 0, ?, ?) FROM conversation_words WHERE "
                                          "conversation_words MATCH ? AND rowid = ?",
                                          search_text::matchStart, search_text::matchEnd, phrases, position));
        hit->snippet = search_text::excerptOf(marked.value_or(""));
    }
    return hits;
}

} // namespace bazilion::conversation_index
