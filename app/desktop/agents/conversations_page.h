#pragma once

#include "app/desktop/agents/agent_page.h"
#include "core/protocol/conversations.h"

namespace bazilion {

class ListDetail;

/// Every conversation of an Agent: to search, open, rename, resume, export and import.
class ConversationsPage : public AgentPage {
    Q_OBJECT

public:
    ConversationsPage(Session& session, const std::string& agentId);

private:
    QWidget* makeDetail();
    void load();
    static QString roleOf(const Conversation& conversation);
    void showHits();
    void openChat();
    void showSelected();
    ConversationRef selected() const;
    void exportSelected();
    void importFile();

    ListDetail* m_split;
    QLineEdit* m_query;
    QLineEdit* m_title;
    QLabel* m_facts;
    QLabel* m_snippet;
    QPushButton* m_resume;
    Notice* m_notice;
    std::vector<ConversationHit> m_hits;
    QTimer m_typing;
    /// Counts loads, so that the reply to an earlier query is dropped.
    int m_generation = 0;
};

} // namespace bazilion
