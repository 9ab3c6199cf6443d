#pragma once

#include "app/desktop/agents/agent_page.h"

namespace bazilion {

class MindForm;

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
