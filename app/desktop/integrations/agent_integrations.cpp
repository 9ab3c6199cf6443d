#include "app/desktop/integrations/agent_integrations.h"

#include "app/desktop/widgets/reloader.h"
#include "core/protocol/browser.h"
#include "core/text/strings.h"

namespace bazilion {

AgentIntegrations::AgentIntegrations(Session& session, std::string agentId)
    : m_session(session), m_agentId(std::move(agentId)), m_notice(new Notice("integrationsNotice")),
      m_cards(makeColumn({}, {}, 12)) {
    auto* servers = makeButton("mcpSettings", tr("MCP servers"), "link");
    auto* reset = makeButton("resetBrowser", tr("Sign its browser out of every site"), "link");
    auto* column = makeColumn({}, {}, 12);
    column->addLayout(m_cards);
    column->addWidget(m_notice);
    column->addLayout(makeRow({servers, reset, nullptr}, {}, 24));
    setLayout(column);

    new Reloader(this, session.connection, Resource::McpServers, {}, [this] { load(); });
    connect(servers, &QPushButton::clicked, this, [this] { m_session.open("/config/mcp"); });
    connect(reset, &QPushButton::clicked, this, [this] {
        m_notice->confirm(tr("Close its tabs, and forget its cookies?"), tr("Sign out"), [this] {
            m_notice->request(
                m_session.connection, rpc::browserReset, {m_agentId}, tr("Saving…"),
                [this](const Empty&) { m_notice->report(Tone::Success, tr("Its browser starts afresh.")); });
        });
    });
}

void AgentIntegrations::load() {
    m_session.connection.call(rpc::mcpList, {m_agentId}, this, [this](const Result<Items<McpServer>>& reply) {
        if (reply) {
            auto servers = reply->items;
            std::erase_if(servers, [](const McpServer& server) { return server.state == McpState::Disabled; });
            showServers(servers);
        } else if (m_session.connection.isOpen()) {
            m_notice->say(Tone::Danger, messageOf(reply.error()));
        }
    });
}

void AgentIntegrations::showServers(const std::vector<McpServer>& servers) {
    std::map<std::pair<std::string, std::string>, bool> wanted;
    for (const auto& server : servers) {
        wanted[{server.name, ""}] = server.enabled;
        for (const auto& tool : server.tools.value_or(std::vector<McpTool>())) {
            wanted[{server.name, tool.name}] = tool.enabled;
        }
    }
    if (!std::ranges::equal(wanted | std::views::keys, m_switches | std::views::keys)) {
        m_switches.clear();
        clearLayout(m_cards);
        for (const auto& server : servers) {
            auto* head = makeColumn({}, {16, 12, 16, 12});
            auto* tools = makeColumn({}, {40, 12, 16, 12}, 8);
            addSwitch(head, server.name, std::nullopt);
            for (const auto& tool : server.tools.value_or(std::vector<McpTool>())) {
                addSwitch(tools, server.name, tool.name)
                    ->setAccessibleDescription(toQString(headline(tool.description, 300)));
            }
            if (tools->isEmpty()) {
                tools->addWidget(makeLabel(tr("It has listed no tools yet."), "secondary"));
            }
            m_cards->addWidget(widgetOf(makeColumn({widgetOf(head), widgetOf(tools, "drawer")}), "card"));
        }
    }
    for (const auto& [key, box] : m_switches) {
        box->setChecked(wanted.at(key));
        box->setEnabled(key.second.empty() || wanted.at({key.first, ""}));
    }
}

CheckBox* AgentIntegrations::addSwitch(QBoxLayout* column, const std::string& server,
                                       const std::optional<std::string>& tool) {
    const auto label = toQString(withVisibleControls(headline(tool.value_or(server), 80)));
    auto* box = new CheckBox(toQString("mcp:" + server + ':' + tool.value_or("")), label);
    connect(box, &QCheckBox::clicked, this, [this, params = SwitchMcpParams{server, m_agentId, tool}](bool isOn) {
        m_session.connection.call(isOn ? rpc::mcpEnable : rpc::mcpDisable, params, this,
                                  [this](const Result<Empty>& reply) {
                                      if (!reply) {
                                          m_notice->report(Tone::Danger, messageOf(reply.error()));
                                          load();
                                      }
                                  });
    });
    column->addWidget(box);
    return m_switches[{server, tool.value_or("")}] = box;
}

} // namespace bazilion
