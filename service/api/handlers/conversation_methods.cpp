#include "service/api/handlers/handlers.h"
#include "service/domain/inputs/inputs.h"
#include "service/domain/teams/agents.h"
#include "service/domain/teams/conversations.h"
#include "service/domain/usage/usage.h"
#include "service/turns/conversation_files.h"

namespace bazilion {

void addConversationMethods(Dispatcher& api, Services& services) {
    api.reads(rpc::conversationList, [](Transaction& tx, const AgentRef& params) -> Result<std::vector<Conversation>> {
        return conversations::list(tx, TRY(agents::find(tx, params.agent)).id);
    });
    api.writes(rpc::conversationNew, [](Transaction& tx, const AgentRef& params) -> Result<Conversation> {
        auto conversation = TRY(conversations::start(tx, TRY(agents::find(tx, params.agent)).id));
        TRY(agents::announce(tx, conversation.agentId));
        return conversation;
    });
    api.writes(rpc::conversationResume, [](Transaction& tx, const ConversationRef& params) -> Result<Conversation> {
        auto conversation = TRY(conversations::resume(tx, TRY(agents::find(tx, params.agent)).id, params.id));
        TRY(agents::announce(tx, conversation.agentId));
        return conversation;
    });
    api.writes(
        rpc::conversationRename, [](Transaction& tx, const RenameConversationParams& params) -> Result<Conversation> {
            const auto conversation = TRY(conversations::get(tx, TRY(agents::find(tx, params.agent)).id, params.id));
            return conversations::rename(tx, conversation, params.title);
        });
    api.on(rpc::conversationSearch, [&services](const SearchConversationsParams& params, const Caller& caller) {
        return searchConversations(services, params, caller.stop);
    });
    api.on(rpc::conversationExport, [&services](const ConversationChoice& params, const Caller&) {
        return exportConversation(services, params);
    });
    api.on(rpc::conversationImport, [&services](const ImportConversationParams& params, const Caller&) {
        return importConversation(services, params);
    });
    api.reads(rpc::conversationContext, usage::meterOf);
    api.writes(rpc::agentCompact, inputs::submitCompaction);
}

} // namespace bazilion
