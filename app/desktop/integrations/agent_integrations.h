#pragma once

#include "app/desktop/widgets/page.h"
#include "core/protocol/mcp.h"

namespace bazilion {

/// Switches MCP servers and their single tools for one Agent, and resets its browser.
class AgentIntegrations : public QWidget {
    Q_OBJECT

public:
    AgentIntegrations(Session& session, std::string agentId);

private:
    void load();
    void showServers(const std::vector<McpServer>& servers);
    CheckBox* addSwitch(QBoxLayout* column, const std::string& server, const std::optional<std::string>& tool);

    Session& m_session;
    const std::string m_agentId;
    Notice* m_notice;
    QVBoxLayout* m_cards;
    /// By server and tool. They are made anew only when those change, so that the keyboard keeps its place.
    std::map<std::pair<std::string, std::string>, CheckBox*> m_switches;
};

} // namespace bazilion
