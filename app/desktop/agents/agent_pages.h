#pragma once

#include "app/desktop/widgets/page.h"

namespace bazilion {

class MindForm;

/// One tab of an Agent, under the header that they share.
class AgentPage : public Page {
    Q_OBJECT

protected:
    /// `Changes` has no tab of its own: the chat leads to it.
    enum class Tab { Chat, Conversations, Inbox, Triggers, Learning, Home, Skills, Tools, Inspect, Settings, Changes };

    AgentPage(Session& session, Tab tab, std::string agentId);

    const std::string& agentId() const { return m_agentId; }
    /// Null once the Agent is gone.
    const Agent* agent() const { return directory().agent(m_agentId); }
    void setAgentId(std::string agentId);

private:
    void showHeader();

    Tab m_tab;
    std::string m_agentId;
};

class AgentSettingsPage : public AgentPage {
    Q_OBJECT

public:
    AgentSettingsPage(Session& session, const std::string& agentId);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void load();
    void showAgent(const Agent& agent);

    QLineEdit* m_name;
    MindForm* m_mind;
    QLabel* m_path;
};

class NewAgentPage : public Page {
    Q_OBJECT

public:
    /// `teamId` may be empty.
    NewAgentPage(Session& session, const std::string& teamId);

private:
    void offerChoices();

    Select* m_team;
    Select* m_template;
};

} // namespace bazilion
