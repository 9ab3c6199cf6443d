#include "service/domain/memory/conversation_index.h"

#include "core/text/strings.h"
#include "service/domain/memory/search_text.h"
#include "service/domain/teams/conversations.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace bazilion::conversation_index {
namespace {

struct Match {
    std::string conversationId;
    std::int64_t position = 0;
};

/// One for each conversation that has any, best first. Only the newest matches are ranked, so that a common word
/// costs little in a long history; a conversation with none of those follows, with its own newest.
Result<std::vector<Match>> bestMatches(Transaction& tx, const std::string& agentId, const std::string& phrases) {
    constexpr int ranked = 200;
    std::vector<Match> matches;
    int seen = 0;
    for (const auto& row : TRY(tx.sql.rows(R"(
            SELECT conversation_id, position, min(rank), count(*) FROM (
                SELECT t.conversation_id, t.position, w.rank
                FROM conversation_words w CROSS JOIN conversation_texts t ON t.position = w.rowid
                CROSS JOIN conversations c ON c.id = t.conversation_id
                WHERE conversation_words MATCH ? AND c.agent_id = ? ORDER BY w.rowid DESC LIMIT ?)
            GROUP BY 1 ORDER BY 3)",
                                           phrases, agentId, ranked))) {
        auto& match = matches.emplace_back();
        row.into(match.conversationId, match.position);
        seen += row.columns.back().toInt();
    }
    if (seen < ranked) {
        return matches;
    }
    for (const auto& conversation : TRY(conversations::list(tx, agentId))) {
        if (std::ranges::count(matches, conversation.id, &Match::conversationId) > 0) {
            continue;
        }
        if (const auto position =
                TRY(tx.sql.value<std::int64_t>(R"(
                SELECT w.rowid FROM conversation_words w CROSS JOIN conversation_texts t ON t.position = w.rowid
                WHERE conversation_words MATCH ? AND t.conversation_id = ?
                    AND w.rowid >= (SELECT coalesce(min(position), 1) FROM conversation_texts WHERE conversation_id = ?)
                    AND w.rowid <= (SELECT coalesce(max(position), 0) FROM conversation_texts WHERE conversation_id = ?)
                ORDER BY w.rowid DESC LIMIT 1)",
                                               phrases, conversation.id, conversation.id, conversation.id))) {
            matches.push_back({conversation.id, *position});
        }
    }
    return matches;
}

} // namespace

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
    for (const auto& [id, position] : TRY(bestMatches(tx, agentId, phrases))) {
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
