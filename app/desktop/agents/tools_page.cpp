#include "app/desktop/agents/tools_page.h"

#include "app/desktop/agents/turn_badge.h"
#include "app/desktop/integrations/agent_integrations.h"
#include "app/desktop/widgets/reloader.h"

namespace bazilion {

ToolsPage::ToolsPage(Session& session, const std::string& agentId)
    : AgentPage(session, Tab::Tools, agentId), m_state(new Notice("toolsState")), m_cards(makeColumn({}, {}, 16)) {
    auto* form = useForm();
    auto* settings = makeButton("sandboxSettings", tr("Sandbox settings"), "link");
    form->addHeading(tr("What this Agent can touch"),
                     tr("How a turn starts decides its tools, and where its commands run."));
    form->add(m_state);
    form->add(m_cards);
    form->add(settings);
    form->addHeading(tr("Integrations"), tr("Which MCP servers and tools it gets when you chat."));
    form->add(new AgentIntegrations(session, agentId));
    new Reloader(this, session.connection, Resource::McpServers, {}, [this] { load(); });
    connect(settings, &QPushButton::clicked, this, [this] { this->session().open("/config/sandbox"); });
    connect(&directory(), &Directory::settingsChanged, this, &ToolsPage::load);
}

void ToolsPage::showEvent(QShowEvent* /*event*/) {
    load();
}

void ToolsPage::load() {
    if (!isVisible()) {
        return;
    }
    m_state->dismiss();
    m_state->request(session().connection, rpc::agentTools, {agentId()}, tr("Reading the tools…"),
                     [this](const Items<RouteTools>& routes) {
                         clearLayout(m_cards);
                         for (const auto& route : routes.items) {
                             m_cards->addWidget(makeCard(route));
                         }
                     });
}

QWidget* ToolsPage::makeCard(const RouteTools& route) {
    auto* badge = new TurnBadge;
    badge->setTurn(route.kind, route.sandbox);
    auto* title = makeLabel(route.route == Route::Chat       ? tr("When you chat")
                            : route.route == Route::Telegram ? tr("From Telegram")
                                                             : tr("Unattended work"),
                            "heading");
    title->setWordWrap(false);
    auto* head =
        makeColumn({widgetOf(makeRow({title, nullptr, badge})), makeLabel(serviceText(route.reason), "secondary"),
                    makeLabel(tr("Credentials: %1").arg(serviceText(route.credentials)), "secondary")},
                   {16, 12, 16, 12}, 6);
    auto* tools = makeColumn({}, {16, 12, 16, 12}, 10);
    for (const auto& tool : route.tools) {
        auto* mark = new IconLabel(tool.offered ? "check" : "minus", tool.offered ? "success" : "textMuted");
        auto* name = makeElided(toQString(tool.name), "code");
        name->setFixedWidth(140);
        name->setAccessibleName((tool.offered ? tr("%1, offered") : tr("%1, not offered")).arg(name->text()));
        auto* line = makeRow({mark, name, makeLabel(serviceText(tool.reason), "secondary")});
        tools->addLayout(line);
    }
    auto* card = widgetOf(makeColumn({widgetOf(head), widgetOf(tools, "drawer")}), "card");
    card->setObjectName(toQString(nameOf(route.route)) + "Tools");
    return card;
}

} // namespace bazilion
