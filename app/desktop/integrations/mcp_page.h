#pragma once

#include "app/desktop/settings/settings_tab.h"
#include "core/protocol/mcp.h"

namespace bazilion {

class ListDetail;
class PlainTextBox;
class RowList;
class StatusBadge;

/// The MCP servers, each with its state, tools and log.
class McpPage : public SettingsTab {
    Q_OBJECT

public:
    explicit McpPage(Session& session);

    void showItem(const QString& key) override;

private:
    QWidget* makeDetail();
    void fillMenu(QMenu& menu);
    void load();
    void showServers();
    void showSelected();
    void showDetails(const McpServer& server);
    void test();
    void signIn();
    const McpServer* selectedServer() const;
    static QString stateOf(const McpServer& server);

    ListDetail* m_panes;
    ElidedLabel* m_name;
    StatusBadge* m_state;
    PlainTextBox* m_place;
    QLabel* m_facts;
    Notice* m_problem;
    RowList* m_tools;
    QLabel* m_noTools;
    PlainTextBox* m_log;
    std::vector<McpServer> m_servers;
};

/// The last word of its route.
QString keyOfMcpServer(const std::string& name);

} // namespace bazilion
