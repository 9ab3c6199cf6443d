#include "app/desktop/teams/member_row.h"

#include "app/desktop/agents/agent_row.h"
#include "app/desktop/teams/placement_field.h"
#include "app/desktop/theme/icons.h"
#include "app/desktop/widgets/form.h"
#include "app/desktop/widgets/scrolling.h"
#include "app/desktop/widgets/status_badge.h"

#include <QMenu>

namespace bazilion {

MemberRow::MemberRow(Session& session)
    : m_session(session), m_icon(new IconLabel("bot", "textSecondary")), m_name(makeButton({}, {}, "name")),
      m_details(new ElidedLabel("caption")), m_status(new StatusBadge), m_more(makeIconButton({}, "ellipsis", {})),
      m_notice(new Notice("memberNotice")), m_form(makeColumn({})) {
    auto* line = makeRow({m_icon}, {}, 12);
    line->addLayout(makeColumn({m_name, m_details}), 1);
    line->addWidget(m_status);
    line->addWidget(m_more);
    auto* column = makeColumn({widgetOf(line)}, {16, 8, 12, 10}, 10);
    column->addLayout(m_form);
    column->addWidget(m_notice);
    setLayout(column);
    connect(m_name, &QPushButton::clicked, this, [this] { m_session.open(workRoute(m_agent)); });
    attachMenu(m_more, [this](QMenu& menu) { fillMenu(menu); });
}

void MemberRow::setAgent(const Agent& agent) {
    m_agent = agent;
    const auto name = toQString(agent.name);
    const auto row = agentRow(agent, m_session.connection.isConnected());
    m_icon->setIcon(agent.status == AgentStatus::Archived ? "archive" : row.icon, row.iconRole);
    m_name->setObjectName("member:" + name);
    m_name->setText(withoutMnemonics(fontMetrics().elidedText(name, Qt::ElideRight, 280)));
    m_more->setObjectName("memberMenu:" + name);
    m_more->setAccessibleName(tr("Actions for %1").arg(name));
    m_more->setToolTip(plainToolTip(m_more->accessibleName()));
    const auto origin = agent.lineage
                            ? tr("from %1, revision %2")
                                  .arg(toQString(agent.lineage->templateId), QString::number(agent.lineage->revision))
                            : tr("from the Agent template %1").arg(toQString(agent.profileId));
    m_details->setText(toQString(agent.model) + " · " + origin);
    using enum StatusBadge::Tint;
    const QMap<QString, StatusBadge::Tint> tints{{"accent", Accent}, {"success", Success}, {"warning", Warning}};
    m_status->say(tints.value(row.statusRole, Plain), row.status);
}

std::optional<std::int64_t> MemberRow::revisionOf(const std::string& teamId) const {
    const auto* team = m_session.directory.team(teamId);
    return team != nullptr ? std::optional(team->revision) : std::nullopt;
}

void MemberRow::fillMenu(QMenu& menu) {
    const ChangeAgentParams change{m_agent.id, revisionOf(m_agent.teamId)};
    menu.addAction(themedIcon("settings"), tr("Settings"), this,
                   [this] { m_session.open(agentRoute(m_agent.id) + "/settings"); });
    menu.addAction(themedIcon("move-right"), tr("Move to another Team…"), this, &MemberRow::askWhereTo);
    const bool archived = m_agent.status == AgentStatus::Archived;
    menu.addAction(themedIcon(archived ? "archive-restore" : "archive"), archived ? tr("Unarchive") : tr("Archive"),
                   this, [this, change, archived] {
                       closeForm();
                       m_notice->request(m_session.connection, archived ? rpc::agentUnarchive : rpc::agentArchive,
                                         change, tr("Saving…"));
                   });
    menu.addSeparator();
    menu.addAction(themedIcon("trash-2", "danger"), tr("Delete…"), this, &MemberRow::confirmDeletion);
}

void MemberRow::confirmDeletion() {
    closeForm();
    const ChangeAgentParams change{m_agent.id, revisionOf(m_agent.teamId)};
    m_notice->confirm(tr("Delete %1 with its home, its transcripts and its waiting work? This cannot be undone.")
                          .arg(toQString(m_agent.name)),
                      tr("Delete"), [this, change] {
                          m_notice->request(m_session.connection, rpc::agentDelete, change, tr("Deleting…"));
                      });
    reveal(m_notice);
}

void MemberRow::askWhereTo() {
    closeForm();
    if (m_session.directory.teams().size() < 2) {
        m_notice->say(Tone::Neutral, tr("There is no other Team to move it to."));
        m_notice->offer(tr("New Team"), [this] { m_session.open("/new/team"); });
        return;
    }
    auto* target = new Select("moveTarget");
    for (const auto& team : m_session.directory.teams()) {
        if (team.id != m_agent.teamId) {
            target->addItem(toQString(team.name), toQString(team.id));
        }
    }
    auto* placement = new PlacementField;
    auto* submit = makeButton("move", tr("Move"), "primary");
    auto* cancel = makeButton("cancelMove", tr("Cancel"));
    auto* form = new Form;
    form->addField(tr("Team"), target, tr("It keeps its home and transcripts, and loses its edges here."));
    form->add(placement);
    form->add(makeRow({submit, cancel, nullptr}));
    form->setContentsMargins(28, 4, 4, 4);
    m_form->addWidget(form);
    form->show();
    target->setFocus();
    reveal(form);

    // A conflict has told the person of the change, so their next try is on the newer revisions.
    const auto reviewed = std::make_shared<std::vector<Team>>(m_session.directory.teams());
    connect(m_notice, &Notice::requestFailed, form, [this, reviewed] { *reviewed = m_session.directory.teams(); });
    connect(cancel, &QPushButton::clicked, this, [this] {
        m_more->setFocus();
        closeForm();
    });
    connect(submit, &QPushButton::clicked, this, [this, target, placement, reviewed] {
        const auto revision = [&](const std::string& teamId) {
            const auto found = std::ranges::find(*reviewed, teamId, &Team::id);
            return found != reviewed->end() ? std::optional(found->revision) : std::nullopt;
        };
        const auto team = target->value().toStdString();
        m_notice->request(m_session.connection, rpc::agentMove,
                          {m_agent.id, team, placement->placement(), revision(m_agent.teamId), revision(team)},
                          tr("Moving…"));
    });
}

void MemberRow::closeForm() {
    clearLayout(m_form);
    m_notice->dismiss();
}

} // namespace bazilion
