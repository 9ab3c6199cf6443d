#include "core/protocol/approvals.h"
#include "core/protocol/attention.h"
#include "core/protocol/lessons.h"
#include "core/rows/block_view.h"
#include "core/rows/lesson_view.h"
#include "core/rows/markdown.h"
#include "service/api/http/operation.h"

// What the phone page needs beyond the methods: blocks as the rows of `resources/chat/types.js`.
namespace bazilion::rest {
namespace {

/// Sends a chat's history, and then each row that changes.
class RowStream {
public:
    RowStream(const Call& call, HistoryParams params, Feed& feed)
        : m_call(call), m_params(std::move(params)), m_feed(feed) {}

    /// The changes that replace all rows. The feed then holds only what came after them.
    Result<Json> restart() {
        Json reply;
        TRY(m_call.site.dispatcher.dispatch(rpc::chatHistory.name, toJson(m_params), m_call.caller,
                                            [&](const Json& result) {
                                                m_feed.take();
                                                reply = result;
                                            }));
        const auto history = TRY(fromJson<ChatHistory>(reply));
        m_params.conversation = history.conversationId;
        m_growing.clear();
        for (const auto& block : history.blocks) {
            remember(block);
        }
        return Json::array({BlockView::historyChange("history", history), turnChange(history.turnKind)});
    }

    /// A block that grew several times is drawn once.
    Json changesOf(const Feed::Batch& batch) {
        auto changes = Json::array();
        std::set<std::string> grown;
        for (const auto& each : batch.events) {
            const auto data = each->chatOnly.empty() ? Json() : fromJsonText<Json>(each->data);
            if (stringAt(data, "conversationId") != m_params.conversation) {
                continue;
            }
            const auto& blockId = stringAt(data, "blockId");
            if (each->type == event::block.name) {
                const auto block = fromJson<BlockUpdate>(data).value_or(BlockUpdate()).block;
                remember(block);
                changes.push_back(putChange(block));
            } else if (each->type == event::delta.name && m_growing.contains(blockId)) {
                m_growing[blockId].text += stringAt(data, "text");
                grown.insert(blockId);
            } else if (each->type == event::blockRemoved.name) {
                m_growing.erase(blockId);
                changes.push_back({{"type", "remove"}, {"id", blockId}});
            } else if (each->type == event::turnStarted.name) {
                changes.push_back(turnChange(fromJson<TurnStart>(data).value_or(TurnStart()).kind));
            }
        }
        for (const auto& [id, block] : m_growing) {
            if (grown.contains(id)) {
                changes.push_back(putChange(block));
            }
        }
        return changes;
    }

private:
    static Json putChange(const ChatBlock& block) { return {{"type", "put"}, {"row", BlockView::of(block)}}; }
    static Json turnChange(TurnKind kind) { return {{"type", "turn"}, {"kind", nameOf(kind)}}; }

    void remember(const ChatBlock& block) {
        if (BlockView::mayGrow(block)) {
            m_growing[block.id] = block;
        } else {
            m_growing.erase(block.id);
        }
    }

    const Call& m_call;
    HistoryParams m_params;
    Feed& m_feed;
    std::map<std::string, ChatBlock> m_growing;
};

void streamRows(const Call& call, const HistoryParams& params, Feed& feed, Outlet& outlet) {
    RowStream rows(call, params, feed);
    const auto send = [&](const Result<Json>& changes) {
        if (!changes) {
            outlet.write(eventFrame(toText(Json::array({{{"type", "failed"}, {"error", changes.error().message}}}))));
            return false;
        }
        const auto frame = changes->empty() ? std::string(commentFrame) : eventFrame(toText(*changes));
        // A row is sent whole each time, so a long reply is sent less often.
        const Milliseconds pause(std::min<std::size_t>(50 + frame.size() / 100, 2000));
        return outlet.write(frame) && outlet.wait(nullptr, deadlineAfter(pause));
    };
    if (send(rows.restart())) {
        call.follow(feed, outlet, [&](const Feed::Batch& batch) {
            return send(batch.missedEvents ? rows.restart() : Result<Json>(rows.changesOf(batch)));
        });
    }
}

Outcome<Reply> serveRows(const Call& call, const HistoryParams& params) {
    call.caller.seat->subscribe({{TRY(call.invoke(rpc::agentGet, {params.agent})).id}, Presence::Chats});
    const auto stream = [call, params, feed = call.site.feeds.open(call.caller.seat)](Outlet& outlet) {
        streamRows(call, params, *feed, outlet);
    };
    return Reply{.type = std::string(eventStreamType), .stream = stream};
}

Outcome<Reply> serveOlderRows(const Call& call, const HistoryParams& params) {
    return jsonReply(BlockView::historyChange("older", TRY(call.invoke(rpc::chatHistory, params))));
}

/// The Attention items. An approval has its record, and a command or a question the row that decides on it.
Outcome<Reply> serveCards(const Call& call, const Empty& /*params*/) {
    std::map<std::string, Json> details;
    const auto addRow = [&](const std::string& id, ChatBlock block) {
        block.id = id;
        block.kind = BlockKind::Tool;
        block.state = BlockState::Waiting;
        details[id] = {{"row", BlockView::of(block)}};
    };
    const auto items = TRY(call.invoke(rpc::attentionList, {})).items;
    const auto approvals = TRY(call.invoke(rpc::approvalList, {ApprovalStatus::Pending}));
    for (const auto& approval : approvals.items) {
        details[approval.id] = {{"approval", toJson(approval)}};
    }
    const auto commands = TRY(call.invoke(rpc::commandList, {}));
    for (const auto& request : commands.items) {
        addRow(request.id, {.tool = ToolActivity{.name = "bash", .request = request}});
    }
    const auto questions = TRY(call.invoke(rpc::questionList, {}));
    for (const auto& question : questions.items) {
        addRow(question.id, {.question = question});
    }
    auto cards = Json::array();
    for (const auto& item : items) {
        auto card = toJson(item);
        if (const auto found = details.find(item.sourceId); found != details.end()) {
            card.update(found->second);
        }
        if (item.kind == AttentionKind::Lesson) {
            const auto lesson = TRY(call.invoke(rpc::lessonGet, {item.sourceId}));
            card.update({{"text", lesson.text}, {"lesson", LessonView::cardOf(lesson)}});
        }
        cards.push_back(std::move(card));
    }
    return jsonReply({{"items", std::move(cards)}});
}

Outcome<Reply> servePreview(const Call& call, const ResultId& params) {
    const auto preview = TRY(call.invoke(rpc::resultGet, params));
    auto shown = toJson(preview);
    if (preview.kind == PreviewKind::Markdown) {
        shown["html"] = markdownToHtml(preview.text.value_or(""));
    }
    return jsonReply(shown);
}

} // namespace

std::vector<Operation> phoneOperations() {
    const std::string own = "The phone page's own. It may change with any version";
    std::vector operations{
        ownOperation<Json>("GET", "/api/phone/agents/{agent}/rows", "phone.rows", own, serveRows),
        ownOperation<Json>("GET", "/api/phone/agents/{agent}/older", "phone.older", own, serveOlderRows),
        ownOperation<Json>("GET", "/api/phone/attention", "phone.attention", own, serveCards),
        ownOperation<Json>("GET", "/api/phone/results/{id}", "phone.preview", own, servePreview),
    };
    operations.front().mediaType = eventStreamType;
    return operations;
}

} // namespace bazilion::rest
