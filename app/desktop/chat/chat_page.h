#pragma once

#include "app/desktop/agents/agent_page.h"
#include "core/protocol/chat.h"

class QMenu;

namespace bazilion {

class ChatFeed;
class ChatStateBar;
class Composer;
class ContextButton;
class Transcript;
class TurnBadge;

/// The chat of one Agent at a time. There is one of these, since its web page is costly.
class ChatPage : public AgentPage {
    Q_OBJECT

public:
    explicit ChatPage(Session& session);

    /// With no conversation, it shows whichever is the Agent's chat.
    void setAgent(const std::string& id, const std::string& conversationId);

protected:
    bool event(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void connectFeed();
    void connectTranscript();
    Conversation shownConversation() const;
    void showAgent();
    void markRead();
    void loadConversations();
    void loadUndone();
    void undo(const std::string& checkpointId);
    void fillModelMenu(QMenu& menu);
    void fillConversationMenu(QMenu& menu);

    /// A request whose failure shows above the composer.
    template <class Params, class Reply>
    void ask(const Method<Params, Reply>& method, const std::type_identity_t<Params>& params);

    ChatFeed* m_feed;
    Composer* m_composer;
    Transcript* m_transcript;
    ChatStateBar* m_state;
    TurnBadge* m_badge;
    ContextButton* m_context;
    QPushButton* m_model;
    std::vector<Conversation> m_conversations;
    /// The checkpoints that are undone, each with the undo that did it.
    std::map<std::string, std::string> m_undone;
    std::string m_askedConversationId;
    QTimer m_queueDelay;
};

} // namespace bazilion
