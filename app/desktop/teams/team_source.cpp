#include "app/desktop/teams/team_source.h"

#include "app/desktop/graph/difference_list.h"
#include "app/desktop/session/template_names.h"
#include "app/desktop/widgets/scrolling.h"

namespace bazilion {

TeamSource::TeamSource(Session& session, std::string teamId)
    : m_session(session), m_teamId(std::move(teamId)), m_lineage(makeLabel({}, "secondary")),
      m_compare(makeButton("compareWithSource", tr("Compare with source"), "", "history")),
      m_open(makeButton("openSource", tr("Open template"), "", "workflow")), m_notice(new Notice("sourceNotice")),
      m_lines(makeColumn({}, {16, 12, 16, 12}, 10)), m_card(widgetOf(m_lines, "card")) {
    setObjectName("teamSource");
    auto* keep = makeButton("saveAsTemplate", tr("Save as template"), "", "save");
    setLayout(makeColumn({widgetOf(makeColumn({makeLabel(tr("Source"), "title"), m_lineage}, {}, 4)),
                          widgetOf(makeRow({m_compare, m_open, keep, nullptr})), m_notice, m_card},
                         {0, 16, 0, 0}, 12));
    m_card->hide();
    connect(keep, &QPushButton::clicked, this, [this] { m_session.open("/new/template/" + toQString(m_teamId)); });
    connect(m_open, &QPushButton::clicked, this, [this] { m_session.open(designRoute(m_templateId)); });
    connect(m_compare, &QPushButton::clicked, this, [this] {
        m_comparing = true;
        compare();
    });
    connect(&session.directory, &Directory::agentsChanged, this, &TeamSource::showLineage);
    connect(&session.directory, &Directory::teamTemplatesChanged, this, &TeamSource::showLineage);
    connect(&session.directory, &Directory::teamsChanged, this, &TeamSource::compare);
    showLineage();
}

void TeamSource::showLineage() {
    const auto& directory = m_session.directory;
    QStringList sources;
    m_templateId.clear();
    for (const auto* agents : {&directory.archivedAgents(), &directory.agents()}) {
        for (const auto& agent : *agents) {
            if (agent.teamId != m_teamId || !agent.lineage) {
                continue;
            }
            const auto* source = directory.teamTemplate(agent.lineage->templateId);
            m_templateId = source != nullptr ? source->id : m_templateId;
            sources << tr("%1, revision %2")
                           .arg(source != nullptr ? shownName(*source) : toQString(agent.lineage->templateId),
                                QString::number(agent.lineage->revision));
        }
    }
    sources.removeDuplicates();
    m_lineage->setText(sources.isEmpty()
                           ? tr("No member came from a Team Template. Save this Team as one to use it again.")
                           : tr("Spawned from %1.").arg(sources.join("; ")));
    m_compare->setHidden(sources.isEmpty());
    m_open->setHidden(m_templateId.empty());
}

void TeamSource::compare() {
    if (!m_comparing || m_session.directory.team(m_teamId) == nullptr) {
        return;
    }
    m_notice->dismiss();
    m_notice->request(m_session.connection, rpc::policyDiff, {.team = m_teamId}, tr("Comparing…"),
                      [this](const Items<Difference>& differences) { showDifferences(differences.items); });
}

void TeamSource::showDifferences(const std::vector<Difference>& differences) {
    clearLayout(m_lines);
    auto* list =
        differences.empty()
            ? widgetOf(makeColumn({makeLabel(tr("Its members and edges are as they were spawned."), "secondary")}))
            : graph::makeDifferenceList("sourceDifferences", differences);
    m_lines->addWidget(list);
    if (m_card->isHidden()) {
        m_card->show();
        const auto* rows = list->layout();
        reveal(rows->itemAt(std::min(3, rows->count() - 1))->widget());
    }
}

} // namespace bazilion
