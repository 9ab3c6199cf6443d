#include "app/cli/chat/feed.h"

#include "core/protocol/attention.h"

namespace bazilion::cli {

bool awaitsPerson(const ChatBlock& block) {
    return (block.tool && block.tool->request) || (block.question && block.question->state == QuestionState::Open);
}

ChatFeed::ChatFeed(Session& session, std::string agentId) : m_session(session), m_agentId(std::move(agentId)) {
    QObject::connect(
        &session.client, &Client::eventReceived, &m_guard, [this](const std::string& type, const Json& data) {
            const auto changes = [&](Resource resource) {
                return type == event::changed.name && stringAt(data, "resource") == nameOf(resource);
            };
            m_attentionChanged = m_attentionChanged || changes(Resource::Attention) || type == event::resync.name;
            if (changes(Resource::Conversations)) {
                // A trigger's conversation may have been resumed.
                std::erase_if(m_asides, [](const auto& each) { return each.second == Aside::Trigger; });
            }
            if (changes(Resource::Pauses) || type == event::resync.name || stringAt(data, "agentId") == m_agentId) {
                m_events.push_back({type, data});
            }
        });
}

Status ChatFeed::subscribe(Presence presence) {
    TRY(m_session.call(rpc::subscribe, {.chats = {m_agentId}, .presence = presence}));
    return {};
}

std::optional<ChatEvent> ChatFeed::take() {
    if (m_events.empty()) {
        return std::nullopt;
    }
    auto next = std::move(m_events.front());
    m_events.pop_front();
    return next;
}

bool ChatFeed::holds(const std::function<bool(const ChatEvent&)>& wanted) {
    return !m_session.client.pump(Milliseconds(0)) || std::ranges::any_of(m_events, wanted);
}

bool ChatFeed::endsWait(const std::string& blockId) {
    return holds([&](const ChatEvent& each) {
        const auto update = each.as(event::block);
        return (update && update->block.id == blockId && !awaitsPerson(update->block)) ||
               each.type == event::turnEnded.name || each.type == event::resync.name;
    });
}

Result<std::vector<std::string>> ChatFeed::takeHeldQuestions() {
    m_attentionChanged = false;
    const auto attention = TRY(m_session.call(rpc::attentionList));
    std::vector<std::string> approvals;
    for (const auto& item : attention.items) {
        if (item.attempt == AttemptKind::Question && item.agent.node.id == m_agentId &&
            m_heldQuestions.insert(item.sourceId).second) {
            approvals.push_back(item.sourceId);
        }
    }
    return approvals;
}

Result<ChatFeed::Snapshot> ChatFeed::snapshot(const std::string& inputId, std::int64_t blockLimit) {
    auto input = TRY(readInput(inputId));
    while (true) {
        HistoryParams params{.agent = m_agentId, .limit = blockLimit};
        if (!inputId.empty()) {
            params.conversation = input.conversationId;
        }
        std::optional<Result<ChatHistory>> history;
        QObject guard;
        m_session.client.call(rpc::chatHistory, params, &guard, [&](Result<ChatHistory> reply) {
            history = std::move(reply);
            m_events.clear();
        });
        // Replies come in order, so the history is there after this one. It is of use if the state stood still.
        const auto stateBefore = input.state;
        input = TRY(readInput(inputId));
        if (history && input.state == stateBefore) {
            Snapshot snapshot{TRY(std::move(*history)), input};
            TRY(reachBackToInput(snapshot, params));
            return snapshot;
        }
    }
}

Result<Aside> ChatFeed::asideOf(const std::string& conversationId) {
    if (!conversationId.empty() && !m_asides.contains(conversationId)) {
        const auto conversations = TRY(m_session.call(rpc::conversationList, {m_agentId}));
        for (const auto& each : conversations.items) {
            const auto unlessTeamWork = each.triggerId && !each.active ? Aside::Trigger : Aside::No;
            m_asides[each.id] = each.teamWork ? Aside::TeamWork : unlessTeamWork;
        }
    }
    return m_asides[conversationId];
}

/// A page is limited in bytes too, and a long turn may fill several. Older blocks no longer change.
Status ChatFeed::reachBackToInput(Snapshot& snapshot, HistoryParams params) {
    auto& [history, input] = snapshot;
    auto& blocks = history.blocks;
    while (!input.id.empty() && history.hasOlder && !blocks.empty() && blocks.front().time >= input.createdAt &&
           std::ranges::find(blocks, input.id, &ChatBlock::id) == blocks.end()) {
        params.before = blocks.front().id;
        const auto older = TRY(m_session.call(rpc::chatHistory, params));
        blocks.insert(blocks.begin(), older.blocks.begin(), older.blocks.end());
        history.hasOlder = older.hasOlder && !older.blocks.empty();
    }
    return {};
}

Result<Input> ChatFeed::readInput(const std::string& inputId) {
    if (!inputId.empty()) {
        return m_session.call(rpc::queueGet, {inputId});
    }
    const auto working = TRY(m_session.call(rpc::agentGet, {m_agentId})).workingConversationId;
    const bool busy = working && TRY(asideOf(*working)) == Aside::No;
    return Input{.agentId = m_agentId, .state = busy ? InputState::Started : InputState::Done};
}

} // namespace bazilion::cli
