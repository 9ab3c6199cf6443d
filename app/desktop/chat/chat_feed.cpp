#include "app/desktop/chat/chat_feed.h"

#include "app/desktop/session/strings.h"
#include "core/rows/block_view.h"

#include <QTimer>

namespace bazilion {
namespace {

constexpr std::int64_t pageBlocks = 100;

} // namespace

template <class Payload>
void ChatFeed::onChatEvent(const Event<Payload>& event, void (ChatFeed::*handle)(const Payload&)) {
    // What arrives before the history is part of it.
    m_connection.on(event, this, [this, handle](const Payload& payload) {
        if (m_loaded && payload.conversationId == m_conversationId) {
            (this->*handle)(payload);
        }
    });
}

ChatFeed::ChatFeed(Connection& connection, QObject* parent) : QObject(parent), m_connection(connection) {
    onChatEvent(event::block, &ChatFeed::takeBlock);
    onChatEvent(event::delta, &ChatFeed::takeDelta);
    onChatEvent(event::blockRemoved, &ChatFeed::takeRemoval);
    onChatEvent(event::turnStarted, &ChatFeed::takeTurnStart);
    onChatEvent(event::turnEnded, &ChatFeed::takeTurnEnd);
    connection.on(event::inputUpdated, this, [this](const Input& input) { takeInput(input); });
    connect(&connection, &Connection::synchronise, this, &ChatFeed::reload);
}

void ChatFeed::follow(const std::string& agentId, const std::string& conversationId) {
    if (agentId == m_agentId && conversationId == m_conversationId) {
        return;
    }
    m_agentId = agentId;
    m_conversationId = conversationId;
    m_pending.reset();
    m_queue.clear();
    emit cleared();
    emit queueChanged();
    m_connection.watchChat(agentId);
    reload();
}

void ChatFeed::reload() {
    ++m_generation;
    m_loaded = false;
    m_loadingOlder = false;
    if (!m_connection.isConnected() || m_agentId.empty()) {
        return;
    }
    readHistory({.limit = pageBlocks}, [this](const ChatHistory& history) { takeHistory(history); });
    m_connection.call(rpc::queueList, {m_agentId}, this,
                      [this, generation = m_generation](const Result<Items<Input>>& queue) {
                          if (queue && generation == m_generation) {
                              m_queue = queue->items;
                              emit queueChanged();
                          }
                      });
}

void ChatFeed::readHistory(const HistoryParams& params, const std::function<void(const ChatHistory&)>& done) {
    auto ofThisChat = params;
    ofThisChat.agent = m_agentId;
    ofThisChat.conversation = m_conversationId;
    m_connection.call(rpc::chatHistory, ofThisChat, this,
                      [this, done, generation = m_generation](const Result<ChatHistory>& history) {
                          if (generation != m_generation || !m_connection.isOpen()) {
                              return;
                          }
                          if (history) {
                              emit turnKindChanged(history->turnKind, history->sandbox);
                              done(*history);
                          } else {
                              emit failed(messageOf(history.error()));
                          }
                      });
}

void ChatFeed::takeHistory(const ChatHistory& history) {
    m_loaded = true;
    m_oldestId = history.hasOlder && !history.blocks.empty() ? history.blocks.front().id : "";
    m_growing.clear();
    for (const auto& block : history.blocks) {
        if (BlockView::mayGrow(block)) {
            m_growing[block.id] = block;
        }
    }
    // A message that was pending is now in the history or in the queue.
    m_pending.reset();
    emit loaded(history);
}

void ChatFeed::loadOlder() {
    if (!m_loaded || m_oldestId.empty() || std::exchange(m_loadingOlder, true)) {
        return;
    }
    readHistory({.before = m_oldestId, .limit = pageBlocks}, [this](const ChatHistory& older) {
        m_loadingOlder = false;
        m_oldestId = older.hasOlder && !older.blocks.empty() ? older.blocks.front().id : "";
        emit olderLoaded(older);
    });
}

void ChatFeed::refreshTurnKind() {
    if (m_loaded) {
        readHistory({.limit = 1}, [](const ChatHistory&) {});
    }
}

void ChatFeed::addPending(const std::string& id, const std::string& text) {
    if (m_loaded && !m_pending && m_queue.empty()) {
        m_pending = {.id = id, .kind = BlockKind::User, .state = BlockState::Pending, .text = text};
        emit blockChanged(*m_pending);
    }
}

void ChatFeed::dropPending(const std::string& id) {
    if (m_pending && m_pending->id == id) {
        emit blockRemoved(id);
        m_pending.reset();
        emit queueChanged();
    }
}

std::vector<Input> ChatFeed::queue() const {
    auto waiting = m_queue;
    std::erase_if(waiting, [this](const Input& input) { return m_pending && input.id == m_pending->id; });
    return waiting;
}

void ChatFeed::takeBlock(const BlockUpdate& update) {
    const auto& block = update.block;
    if (m_pending && m_pending->id == block.id) {
        m_pending.reset();
    }
    if (BlockView::mayGrow(block)) {
        m_growing[block.id] = block;
    } else {
        m_growing.erase(block.id);
    }
    emit blockChanged(block);
}

void ChatFeed::takeDelta(const BlockDelta& delta) {
    if (const auto found = m_growing.find(delta.blockId); found != m_growing.end()) {
        found->second.text += delta.text;
        emit blockChanged(found->second);
    }
}

void ChatFeed::takeRemoval(const BlockRemoval& removal) {
    m_growing.erase(removal.blockId);
    emit blockRemoved(removal.blockId);
}

void ChatFeed::takeTurnStart(const TurnStart& start) {
    if (m_pending && m_pending->id != start.inputId) {
        dropPending(m_pending->id);
    }
    emit turnKindChanged(start.kind, start.sandbox);
}

void ChatFeed::takeTurnEnd(const TurnEnd& end) {
    dropPending(end.inputId);
    refreshTurnKind();
}

void ChatFeed::takeInput(const Input& input) {
    if (input.agentId != m_agentId) {
        return;
    }
    const auto known = std::ranges::find(m_queue, input.id, &Input::id);
    if (input.state != InputState::Waiting && input.state != InputState::Parked && input.state != InputState::Held) {
        m_queue.erase(known, known == m_queue.end() ? known : known + 1);
    } else if (known != m_queue.end()) {
        *known = input;
    } else {
        m_queue.insert(std::ranges::upper_bound(m_queue, input.createdAt, {}, &Input::createdAt), input);
    }
    if (input.state == InputState::Parked || input.state == InputState::Held || input.state == InputState::Removed) {
        dropPending(input.id);
    }
    // One that still waits, as for a free turn slot, belongs in the queue, where it can be edited or removed.
    if (input.state == InputState::Waiting && m_pending && m_pending->id == input.id) {
        QTimer::singleShot(500, this, [this, id = input.id] {
            if (std::ranges::find(m_queue, id, &Input::id) != m_queue.end()) {
                dropPending(id);
            }
        });
    }
    emit queueChanged();
}

} // namespace bazilion
