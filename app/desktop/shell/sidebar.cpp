#include "app/desktop/shell/sidebar.h"

#include "app/desktop/agents/agent_row.h"
#include "app/desktop/theme/icons.h"
#include "app/desktop/theme/theme.h"

#include <QMenu>

namespace bazilion {

Sidebar::Sidebar(Session& session)
    : m_session(session), m_attention(new RowList("attentionEntry", tr("Attention"))),
      m_teams(new RowList("teamList", tr("Teams and Agents"))), m_pages(new RowList("pageList", tr("Pages"))),
      m_status(makeButton("serviceStatus", {}, "status", "unplug")) {
    setLook(this, "sidebar");
    setFixedWidth(Theme::pixels("sidebarWidth"));
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_status->setIconSize({22, 16});
    auto* lists = makeColumn({makeSearchButton(), m_attention, makeTeamsHeading(), m_teams, m_pages}, {8, 8, 8, 8});
    lists->insertSpacing(1, 8);
    setLayout(makeColumn({widgetOf(lists), widgetOf(makeRow({m_status}, {8, 4, 8, 4}), "footer")}));
    m_attention->fitToRows(1);
    m_pages->fitToRows(2);

    connect(m_attention, &RowList::chosen, &session, &Session::open);
    connect(m_teams, &RowList::chosen, &session, &Session::open);
    connect(m_teams, &RowList::toggled, this, &Sidebar::toggleTeam);
    connect(m_pages, &RowList::chosen, &session, &Session::open);
    connect(m_status, &QPushButton::clicked, this, [this] { m_session.open("/config/sandbox"); });
    connect(&session.directory, &Directory::changed, this, &Sidebar::showRows);
    connect(&session.directory, &Directory::readinessChanged, this, &Sidebar::showStatus);
    connect(&session.connection, &Connection::stateChanged, this, [this] {
        showRows();
        showStatus();
    });
    showStatus();
}

QWidget* Sidebar::makeSearchButton() {
    auto* search = makeButton("search", tr("Search"), "search", "search");
    search->setIconSize({22, 16});
    search->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    auto* keys = makeWord(tr("Ctrl K"));
    search->setLayout(makeRow({nullptr, keys}, {8, 0, 8, 0}));
    connect(search, &QPushButton::clicked, this, &Sidebar::searchRequested);
    return search;
}

QWidget* Sidebar::makeTeamsHeading() {
    auto* add = makeIconButton("add", "plus", tr("Add a Team or an Agent"));
    attachMenu(add, [this](QMenu& menu) {
        menu.addAction(themedIcon("bot"), tr("New Agent"), this, [this] { m_session.open("/new/agent"); });
        menu.addAction(themedIcon("users"), tr("New Team"), this, [this] { m_session.open("/new/team"); });
        menu.addAction(themedIcon("workflow"), tr("Team from a template"), this,
                       [this] { m_session.open("/templates/teams"); });
    });
    return widgetOf(makeRow({makeWord(tr("Teams")), nullptr, add}, {8, 14, 2, 4}));
}

void Sidebar::setRoute(const QString& route) {
    m_route = route;
    showRows();
}

bool Sidebar::isOpen(const QString& route) const {
    return (m_route + '/').startsWith(route + '/');
}

void Sidebar::showRows() {
    const auto folded = m_session.preferences.value("foldedTeams").toStringList();
    std::vector<Row> rows;
    for (const auto& team : m_session.directory.teams()) {
        const auto route = teamRoute(team.id);
        const bool isFolded = folded.contains(route);
        rows.push_back({.key = route,
                        .icon = isFolded ? "chevron-right" : "chevron-down",
                        .title = toQString(team.name),
                        .status = m_session.directory.isPaused(team.id) && isFolded ? tr("Paused") : QString(),
                        .gapAbove = rows.empty() ? 0 : 8,
                        .strong = true,
                        .selected = isOpen(route)});
        for (const auto& agent : m_session.directory.agents()) {
            auto row = agentRow(agent, m_session.connection.isConnected());
            row.indent = 16;
            row.selected = isOpen(agentRoute(agent.id));
            // Folding a Team never hides an Agent that needs its person, or has something for them.
            if (agent.teamId == team.id && (!isFolded || row.marker == Marker::Diamond || agent.unread)) {
                rows.push_back(row);
            }
        }
        if (team.memberCount == 0 && !isFolded) {
            const auto adding = "/new/agent/" + toQString(team.id);
            rows.push_back(
                {.key = adding, .icon = "plus", .title = tr("Add an Agent"), .indent = 16, .selected = isOpen(adding)});
        }
    }
    m_teams->setRows(std::move(rows));
    showPages();
}

void Sidebar::showPages() {
    const auto count = m_session.directory.attention().size();
    m_attention->setRows({{.key = "/attention",
                           .icon = "inbox",
                           .title = tr("Attention"),
                           .status = count > 0 ? QString::number(count) : QString(),
                           .selected = isOpen("/attention") || isOpen("/approvals"),
                           .counter = count > 0}});
    m_pages->setRows({
        {.key = "/templates/agents",
         .icon = "layout-template",
         .title = tr("Templates"),
         .selected = isOpen("/templates")},
        {.key = "/config", .icon = "settings", .title = tr("Settings"), .selected = isOpen("/config")},
    });
}

void Sidebar::showStatus() {
    const auto present = [this](const QString& icon, const QString& role, const QString& text) {
        m_status->setIcon(themedIcon(icon, role));
        m_status->setText(text);
    };
    const auto& readiness = m_session.directory.readiness();
    if (m_session.connection.state() == LinkState::Connecting) {
        present("unplug", "textMuted", tr("Connecting…"));
    } else if (!m_session.connection.isConnected()) {
        present("unplug", "danger", tr("Not connected"));
    } else if (!readiness || !*readiness) {
        present("shield", "textMuted", tr("Connected"));
    } else if ((*readiness)->protectedWorkReady) {
        present("shield-check", "success", tr("Connected · sandbox ready"));
    } else {
        present("shield-alert", "warning", tr("Connected · no sandbox"));
    }
}

void Sidebar::toggleTeam(const QString& route) {
    auto folded = m_session.preferences.value("foldedTeams").toStringList();
    if (!folded.removeOne(route)) {
        folded << route;
    }
    m_session.preferences.setValue("foldedTeams", folded);
    showRows();
}

} // namespace bazilion
