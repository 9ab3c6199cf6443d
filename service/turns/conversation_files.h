#pragma once

#include "core/protocol/conversations.h"
#include "service/turns/services.h"

// Whole transcripts, in and out. Search and export see what the chat shows, and nothing that the policy keeps from it.
namespace bazilion {

Result<std::vector<ConversationHit>> searchConversations(Services& services, const SearchConversationsParams& params,
                                                         std::stop_token stop);
Result<ConversationExport> exportConversation(Services& services, const ConversationChoice& params);
Result<Conversation> importConversation(Services& services, const ImportConversationParams& params);

} // namespace bazilion
