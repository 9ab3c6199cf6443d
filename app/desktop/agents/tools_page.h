#pragma once

#include "app/desktop/agents/agent_page.h"

namespace bazilion {

/// Which tools an Agent gets on each route, and why.
class ToolsPage : public AgentPage {
    Q_OBJECT

public:
    ToolsPage(Session& session, const std::string& agentId);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void load();
    static QWidget* makeCard(const RouteTools& route);

    Notice* m_state;
    QVBoxLayout* m_cards;
};

} // namespace bazilion
