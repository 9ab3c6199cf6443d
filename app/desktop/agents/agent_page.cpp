#include "app/desktop/agents/agent_page.h"

namespace bazilion {

AgentPage::AgentPage(Session& session, Tab tab, std::string agentId) : Page(session), m_tab(tab) {
    connect(&directory(), &Directory::agentsChanged, this, &AgentPage::showHeader);
    connect(&directory(), &Directory::teamsChanged, this, &AgentPage::showHeader);
    setAgentId(std::move(agentId));
}

void AgentPage::setAgentId(std::string agentId) {
    m_agentId = std::move(agentId);
    showHeader();
}

void AgentPage::showHeader() {
    const auto* shown = agent();
    if (shown == nullptr) {
        return;
    }
    setTitle(toQString(shown->name), {directory().teamName(shown->teamId), teamRoute(shown->teamId)});
    const auto route = agentRoute(m_agentId);
    setTabs({{tr("Chat"), route},
             {tr("Conversations"), route + "/conversations"},
             {tr("Inbox"), route + "/inbox"},
             {tr("Triggers"), route + "/triggers"},
             {tr("Learning"), route + "/learning"},
             {tr("Home files"), route + "/home"},
             {tr("Skills"), route + "/skills"},
             {tr("Tools"), route + "/tools"},
             {tr("Inspect"), route + "/inspect"},
             {tr("Settings"), route + "/settings"}},
            static_cast<int>(m_tab));
}

} // namespace bazilion
