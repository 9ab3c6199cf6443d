#include "service/api/handlers/handlers.h"
#include "service/domain/teams/agents.h"
#include "service/domain/teams/conversations.h"

namespace bazilion {
namespace {

constexpr std::int64_t maxHistoryBlocks = 10000;

Result<inputs::Origin> originOf(Transaction& tx, const Caller& caller, const std::string& agent) {
    return inputs::Origin{caller.route, caller.seat->attends(TRY(agents::find(tx, agent)).id)};
}

/// A history without its blocks.
Result<ChatHistory> historyHead(Transaction& tx, const HistoryParams& params, Route route) {
    if (params.limit < 1 || params.limit > maxHistoryBlocks) {
        return fail(ErrorCode::InvalidInput, "\"limit\" must be from 1 to {}. Page with \"before\".", maxHistoryBlocks);
    }
    const auto agent = TRY(agents::find(tx, params.agent));
    const auto conversation = TRY(conversations::get(tx, agent.id, params.conversation.value_or(agent.conversationId)));
    const auto nextKind = TRY(kindOfRoute(tx, route));
    const auto next = TRY(boundaryOf(tx, nextKind));
    const auto boundary = TRY(turn_records::runningBoundary(tx, agent.id)).value_or(next);
    return ChatHistory{.agentId = agent.id,
                       .conversationId = conversation.id,
                       .title = conversation.title,
                       .turnKind = boundary.kind,
                       .sandbox = boundary.sandbox};
}

void addConversationMethods(Dispatcher& api) {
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
}

} // namespace

void addChatMethods(Dispatcher& api, Services& services) {
    auto& database = services.database;
    api.on(rpc::chatSend, [&database](const SendParams& params, const Caller& caller) {
        return database.write([&](Transaction& tx) -> Result<Input> {
            return inputs::enqueueMessage(tx, params, TRY(originOf(tx, caller, params.agent)));
        });
    });
    api.on(rpc::chatContinue, [&database](const AgentRef& params, const Caller& caller) {
        return database.write([&](Transaction& tx) -> Result<Input> {
            return inputs::enqueueContinue(tx, params.agent, TRY(originOf(tx, caller, params.agent)));
        });
    });
    api.onResponding(rpc::chatHistory,
                     [&services](const HistoryParams& params, const Caller& caller, const auto& respond) -> Status {
                         auto history = TRY(services.database.read(
                             [&](Transaction& tx) { return historyHead(tx, params, caller.route); }));
                         const auto log = services.chats.open(history.agentId, history.conversationId);
                         return log->read(params.before, static_cast<std::size_t>(params.limit), [&](BlockPage page) {
                             history.blocks = std::move(page.blocks);
                             history.hasOlder = page.hasOlder;
                             respond(history);
                         });
                     });
    addConversationMethods(api);
}

} // namespace bazilion
