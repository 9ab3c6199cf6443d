#include "service/api/handlers/handlers.h"
#include "service/domain/inputs/staging.h"
#include "service/domain/replies/replies.h"
#include "service/domain/teams/agents.h"
#include "service/domain/teams/conversations.h"

namespace bazilion {
namespace {

constexpr std::int64_t maxHistoryBlocks = 10000;

Result<inputs::Origin> originOf(Transaction& tx, const Caller& caller, const std::string& agent) {
    return inputs::Origin{caller.route, caller.seat->attends(TRY(agents::find(tx, agent)).id)};
}

Result<Input> sendMessage(Services& services, const SendParams& params, const Caller& caller) {
    // The files of a message that is sent again may be gone by now.
    const bool needsFiles =
        !params.attachments.empty() &&
        !(params.id && services.database.read([&](Transaction& tx) { return inputs::get(tx, *params.id); }));
    const staging::Place place(services.home);
    const auto files = needsFiles ? TRY(attachments::stage(place.path(), params.attachments)) : attachments::Staged();
    return TRY(services.database.write([&](Transaction& tx) -> Result<inputs::Submission> {
               return inputs::submitMessage(tx, params, TRY(originOf(tx, caller, params.agent)), files);
           }))
        .input;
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
    const auto running = TRY(turn_records::runningBoundary(tx, agent.id));
    const auto boundary = agent.workingConversationId == conversation.id ? running.value_or(next) : next;
    return ChatHistory{.agentId = agent.id,
                       .conversationId = conversation.id,
                       .title = conversation.title,
                       .turnKind = boundary.kind,
                       .sandbox = boundary.sandbox,
                       .teamWork = conversation.teamWork};
}

Status respondWithHistory(Services& services, const HistoryParams& params, Route route, View view,
                          const std::function<void(const ChatHistory&)>& respond) {
    auto history = TRY(services.database.read([&](Transaction& tx) { return historyHead(tx, params, route); }));
    Status answered;
    const auto answer = [&](BlockPage page) {
        history.blocks = std::move(page.blocks);
        history.hasOlder = page.hasOlder;
        if (std::ranges::none_of(history.blocks, replies::standsForVeiledTurn)) {
            respond(history);
            return;
        }
        // Their events come from the database's thread, so a reply from there is in step with those too.
        answered = services.database.read([&](Transaction& tx) -> Status {
            TRY(replies::resolve(tx, history.blocks));
            respond(history);
            return {};
        });
    };
    TRY(services.chats.open(history.agentId, history.conversationId)
            ->read(params.before, static_cast<std::size_t>(params.limit), view, answer));
    return answered;
}

} // namespace

void addChatMethods(Dispatcher& api, Services& services) {
    auto& database = services.database;
    api.on(rpc::chatSend, [&services](const SendParams& params, const Caller& caller) {
        return sendMessage(services, params, caller);
    });
    api.on(rpc::chatImage, [&services](const ImageRef& params, const Caller&) -> Result<ImageData> {
        const auto conversation = TRY(services.database.read([&](Transaction& tx) -> Result<Conversation> {
            return conversations::get(tx, TRY(agents::find(tx, params.agent)).id, params.conversation);
        }));
        return services.chats.open(conversation.agentId, conversation.id)->image(params.blockId, params.index);
    });
    api.on(rpc::chatContinue, [&database](const AgentRef& params, const Caller& caller) -> Result<Input> {
        return TRY(database.write([&](Transaction& tx) -> Result<inputs::Submission> {
                   return inputs::submitContinue(tx, params.agent, TRY(originOf(tx, caller, params.agent)));
               }))
            .input;
    });
    api.onResponding(rpc::chatHistory,
                     [&services](const HistoryParams& params, const Caller& caller, const auto& respond) {
                         return respondWithHistory(services, params, caller.route, View::Chat, respond);
                     });
    api.onResponding(rpc::agentInspect,
                     [&services](const HistoryParams& params, const Caller& caller, const auto& respond) {
                         return respondWithHistory(services, params, caller.route, View::Audit, respond);
                     });
}

} // namespace bazilion
