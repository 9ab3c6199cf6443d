#pragma once

#include "app/desktop/agents/agent_page.h"

namespace bazilion {

class SkillPicker;

class AgentSkillsPage : public AgentPage {
    Q_OBJECT

public:
    AgentSkillsPage(Session& session, const std::string& agentId);

private:
    void load();

    SkillPicker* m_picker;
};

} // namespace bazilion
