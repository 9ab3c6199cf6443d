#pragma once

#include "app/desktop/session/connection.h"
#include "core/protocol/chat.h"

namespace bazilion {

/// Follows one conversation of an Agent: its history, the events after it, and its queue.
class ChatFeed : public QObject {
    Q_OBJECT

public:
    ChatFeed(Connection& connection, QObject* parent);

    /// Does nothing if that is what it follows already.
    void follow(const std::string& agentId, const std::string& conversationId);
    void reload();
    void loadOlder();
    /// Reads again which kind of turn a message would start.
    void refreshTurnKind();
    /// Shows a message before the service has confirmed it. If it has to wait, it moves to the queue.
    void addPending(const std::string& id, const std::string& text);
    void dropPending(const std::string& id);

    /// Without the message that the chat shows as pending.
    std::vector<Input> queue() const;

signals:
    void cleared();
    void loaded(const bazilion::ChatHistory& history);
    void olderLoaded(const bazilion::ChatHistory& history);
    void blockChanged(const bazilion::ChatBlock& block);
    void blockRemoved(const std::string& id);
    void queueChanged();
    void turnKindChanged(bazilion::TurnKind kind, bazilion::SandboxKind sandbox);
    void failed(const QString& reason);

private:
    template <class Payload>
    void onChatEvent(const Event<Payload>& event, void (ChatFeed::*handle)(const Payload&));
    void readHistory(const HistoryParams& params, const std::function<void(const ChatHistory&)>& done);
    void takeHistory(const ChatHistory& history);
    void takeBlock(const BlockUpdate& update);
    void takeDelta(const BlockDelta& delta);
    void takeRemoval(const BlockRemoval& removal);
    void takeTurnStart(const TurnStart& start);
    void takeTurnEnd(const TurnEnd& end);
    void takeInput(const Input& input);

    Connection& m_connection;
    std::string m_agentId;
    std::string m_conversationId;
    /// Counts reloads, so that a reply about an earlier chat is dropped.
    int m_generation = 0;
    bool m_loaded = false;
    bool m_loadingOlder = false;
    std::string m_oldestId;
    std::optional<ChatBlock> m_pending;
    /// The blocks that a delta may still add to.
    std::map<std::string, ChatBlock> m_growing;
    std::vector<Input> m_queue;
};

} // namespace bazilion
