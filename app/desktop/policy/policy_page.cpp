#include "app/desktop/policy/policy_page.h"

#include "app/desktop/graph/canvas.h"
#include "app/desktop/graph/difference_list.h"
#include "app/desktop/graph/files.h"
#include "app/desktop/graph/sheet.h"
#include "app/desktop/policy/live_overlay.h"
#include "app/desktop/policy/policy_store.h"
#include "app/desktop/policy/replay_panel.h"

namespace bazilion::graph {

PolicyPage::PolicyPage(Session& session, const std::string& teamId)
    : TeamTab(session, teamId, "policy"), m_enforcement(new Notice("enforcement")), m_standing(addStandingAndSpawn()) {
    m_editor = new Editor(session, std::make_unique<PolicyStore>(session, teamId));
    m_editor->addBanner(m_enforcement);
    m_editor->canvas().setEmptyHint(tr("This Team has no Agent yet.\nSpawn one, and connect it here."));
    new LiveOverlay(session, *m_editor, teamId);
    addReplay();
    setBody(m_editor);
    setFocusProxy(m_editor);
    followTeam([this](const Team& team) { m_editor->setTeamName(toQString(team.name)); });

    auto* more = makeIconButton("policyMenu", "ellipsis", tr("More about the policy"));
    attachMenu(more, [this](QMenu& menu) { fillMenu(menu); });
    pinToHeader(more);
    connect(&m_editor->model(), &Model::changed, this, &PolicyPage::showEnforcement);
    connect(&directory(), &Directory::settingsChanged, this, &PolicyPage::showEnforcement);
    connect(&m_editor->canvas(), &Canvas::activated, this, [this](const Node& node) {
        if (const auto* agent = directory().agent(node.id.value_or(""))) {
            this->session().open(workRoute(*agent));
        }
    });
}

void PolicyPage::addReplay() {
    auto* replay = new ReplayPanel(session().connection, teamId(), m_editor->model());
    m_editor->addSection(replay);
    connect(m_editor, &Editor::reviewing, this, [replay](Sheet& sheet) {
        auto* summary = makeLabel(replay->summary(), "secondary");
        sheet.form()->add(summary);
        connect(replay, &ReplayPanel::replayed, summary, [replay, summary] { summary->setText(replay->summary()); });
    });
}

void PolicyPage::fillMenu(QMenu& menu) {
    auto* notice = m_editor->notice();
    menu.addAction(tr("Export the policy…"), this, [this, notice] {
        notice->request(session().connection, rpc::policyExport, {teamId()}, tr("Exporting…"),
                        [this, notice](const Document& document) {
                            writeChosenFile(notice, tr("Export the policy"), toQString(teamId()) + "-policy.json",
                                            document);
                        });
    });
    menu.addAction(tr("Import a policy…"), this, [this, notice] {
        readChosenFile(notice, tr("Import a policy"), [this](const std::string& document) { previewImport(document); });
    });
    menu.addSeparator();
    if (std::ranges::any_of(directory().agents(),
                            [this](const Agent& agent) { return agent.teamId == teamId() && agent.lineage; })) {
        menu.addAction(tr("Compare with its template…"), this, &PolicyPage::compareWithSource);
    }
    menu.addAction(tr("Save this Team as a template…"), this,
                   [this] { session().open("/new/template/" + toQString(teamId())); });
}

void PolicyPage::showEnforcement() {
    const auto& model = m_editor->model();
    if (!model.isLoaded()) {
        return;
    }
    const bool enforced = directory().isPolicyEnforced().value_or(true);
    m_standing->say(enforced, model.present().revision);
    const std::string key(setting::policyEnforcement.key);
    const auto* stored = directory().setting(key);
    const auto warning = tr("Enforcement is off: no edge is consulted, and every message passes.");
    if (enforced) {
        m_enforcement->dismiss();
    } else if (stored != nullptr && stored->source == SettingSource::Environment) {
        m_enforcement->say(
            Tone::Warning,
            warning + ' ' +
                tr("The service's environment sets %1. Restart the service without it.").arg(toQString(key)));
    } else {
        m_enforcement->say(Tone::Warning, warning);
        m_enforcement->offer(tr("Turn it on"), [this, key] {
            m_editor->notice()->request(session().connection, rpc::configSet, {key, "on"}, tr("Turning it on…"));
        });
    }
}

void PolicyPage::compareWithSource() {
    m_editor->notice()->request(session().connection, rpc::policyDiff, {teamId()}, tr("Comparing…"),
                                [this](const Items<Difference>& differences) {
                                    auto* sheet = new Sheet(m_editor, tr("Compared with its template"),
                                                            tr("How the saved Team differs from what was spawned."));
                                    sheet->form()->add(makeDifferenceList("differences", differences.items));
                                });
}

void PolicyPage::previewImport(const std::string& document) {
    const auto present = [this, document](const ImportResult& preview) {
        auto* sheet = new Sheet(m_editor, tr("Import a policy"),
                                tr("The file's edges replace those of revision %1.").arg(preview.revision));
        sheet->form()->add(makeDifferenceList("differences", preview.differences));
        if (preview.differences.empty()) {
            return;
        }
        if (preview.stale) {
            sheet->notice()->say(Tone::Warning,
                                 tr("The file was made from another revision, so it may undo later changes."));
        }
        sheet->setAction(tr("Import"), [this, sheet, document, revision = preview.revision] {
            sheet->wait();
            session().connection.call(rpc::policyImport, {teamId(), document, true, revision}, sheet,
                                      [sheet](const Result<ImportResult>& result) {
                                          result ? sheet->dismiss() : sheet->fail(result.error());
                                      });
        });
    };
    m_editor->notice()->request(session().connection, rpc::policyImport, {teamId(), document}, tr("Reading the file…"),
                                present);
}

} // namespace bazilion::graph
