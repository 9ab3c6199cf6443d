#pragma once

#include "core/protocol/conversations.h"
#include "service/store/database.h"

#include <set>
#include <span>

// The words of each conversation, for search. The transcripts are the record; this follows them.
namespace bazilion::conversation_index {

/// Those whose transcript has changed since `finish`.
Result<std::vector<Conversation>> stale(Transaction& tx, const std::string& agentId);

/// Drops every block but these, and returns the ids of those that it has.
Result<std::set<std::string>> keepOnly(Transaction& tx, const std::string& conversationId,
                                       const std::set<std::string>& blockIds);

Status add(Transaction& tx, const std::string& conversationId, std::span<const ChatBlock> blocks);
Status finish(Transaction& tx, const std::string& conversationId, const std::string& stamp);

/// Those with all the words in their title come first.
Result<std::vector<ConversationHit>> search(Transaction& tx, const std::string& agentId, std::string_view query);

} // namespace bazilion::conversation_index
