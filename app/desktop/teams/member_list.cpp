#include "app/desktop/teams/member_list.h"

#include "app/desktop/teams/member_row.h"

namespace bazilion {

MemberList::MemberList(Session& session, std::string teamId)
    : m_session(session), m_teamId(std::move(teamId)), m_lines(makeColumn({})),
      m_empty(makeLabel(tr("This Team has no Agent yet. Spawn one to start a chat."), "secondary")) {
    setObjectName("memberList");
    auto* add = makeButton("memberListAdd", tr("Spawn Agent"), "", "plus");
    auto* head = makeRow({});
    head->addLayout(
        makeColumn({makeLabel(tr("Members"), "title"), makeLabel(tr("They share the Team's folder."), "secondary")}, {},
                   4),
        1);
    head->addWidget(add);
    m_empty->setAlignment(Qt::AlignCenter);
    m_empty->setContentsMargins(16, 24, 16, 24);
    m_lines->addWidget(m_empty);
    setLayout(makeColumn({widgetOf(head), widgetOf(m_lines, "card")}, {}, 12));
    connect(add, &QPushButton::clicked, this, [this] { m_session.open("/new/agent/" + toQString(m_teamId)); });
    connect(&session.connection, &Connection::stateChanged, this, &MemberList::refresh);
    connect(&session.directory, &Directory::agentsChanged, this, &MemberList::refresh);
    refresh();
}

MemberRow* MemberList::rowOf(const std::string& agentId) const {
    const auto found = m_rows.find(agentId);
    return found != m_rows.end() ? found->second : nullptr;
}

void MemberList::refresh() {
    auto gone = std::exchange(m_rows, {});
    int index = 0;
    for (const auto* agents : {&m_session.directory.agents(), &m_session.directory.archivedAgents()}) {
        for (const auto& agent : *agents) {
            if (agent.teamId != m_teamId) {
                continue;
            }
            const auto known = gone.extract(agent.id);
            auto* row = m_rows[agent.id] = known ? known.mapped() : new MemberRow(m_session);
            if (m_lines->indexOf(row) != index) {
                m_lines->removeWidget(row);
                m_lines->insertWidget(index, row);
            }
            setLook(row, index++ == 0 ? "" : "drawer");
            row->setAgent(agent);
        }
    }
    for (const auto& [id, row] : gone) {
        m_lines->removeWidget(row);
        row->hide();
        row->deleteLater();
    }
    m_empty->setVisible(m_rows.empty());
}

} // namespace bazilion
