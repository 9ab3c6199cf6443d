#include "app/desktop/designs/design_page.h"

#include "app/desktop/designs/design_import.h"
#include "app/desktop/designs/design_store.h"
#include "app/desktop/designs/roster_panel.h"
#include "app/desktop/designs/slot_panel.h"
#include "app/desktop/graph/canvas.h"
#include "app/desktop/graph/files.h"
#include "app/desktop/graph/sheet.h"
#include "app/desktop/session/template_names.h"
#include "app/desktop/widgets/list_section.h"
#include "app/desktop/widgets/scrolling.h"

namespace bazilion::graph {

DesignPage::DesignPage(Session& session, const std::string& id)
    : Page(session), m_store(new DesignStore(session, id)),
      m_editor(new Editor(session, std::unique_ptr<Store>(m_store))), m_revision(makeWord({}, "pill")) {
    auto& model = m_editor->model();
    m_editor->setTeamName(tr("Roster"));
    m_editor->canvas().setEmptyHint(tr("Drag an Agent template here, or double-click one, to make the first slot."));
    m_editor->setRoster(new RosterPanel(directory(), *m_editor));
    m_editor->addToNodeDetails(new SlotPanel(directory(), model));
    m_editor->addTab(makeContextTab());
    m_editor->addTab(makeTeamsTab());
    setBody(m_editor);
    setFocusProxy(m_editor);
    addTabs();
    m_revision->setObjectName("templateRevision");
    addToHeader(m_revision);
    connect(&model, &Model::changed, this, &DesignPage::refresh);
    refresh();

    if (id.empty()) {
        connect(m_editor, &Editor::reviewing, this,
                [this](Sheet& sheet) { sheet.form()->addField(tr("Name"), makeNameField())->setFocus(); });
        connect(m_editor, &Editor::saved, this, [this] { this->session().finishAt(designRoute(m_store->id()), this); });
        return;
    }
    m_editor->setRestingStatus([this](StatusBar& bar) { showSpawn(bar); });
    auto* exporting = makeButton("export", tr("Export"), "", "download");
    attachMenu(exporting, [this](QMenu& menu) {
        menu.addAction(tr("With its Agent templates…"), this, [this] { exportFile(true); });
        menu.addAction(tr("Roster and policy alone…"), this, [this] { exportFile(false); });
    });
    auto* more = makeIconButton("templateMenu", "ellipsis", tr("More about the Team Template"));
    attachMenu(more, [this](QMenu& menu) { fillMenu(menu); });
    addToHeader(exporting);
    addToHeader(more);
}

/// The tabs show one draft, so they share a route.
void DesignPage::addTabs() {
    const auto route = designRoute(m_store->id().empty() ? "+" : m_store->id());
    setTabs({{tr("Roster and policy"), route}, {tr("Name and starting context"), route}, {tr("Spawned Teams"), route}},
            0);
    const auto tabs = findChildren<QPushButton*>(QRegularExpression("^tab\\d$"));
    for (int index = 0; index < tabs.size(); ++index) {
        connect(tabs[index], &QPushButton::clicked, this, [this, tabs, index] {
            m_editor->showTab(index);
            for (auto* tab : tabs) {
                setLook(tab, tab == tabs[index] ? "currentTab" : "tab");
            }
        });
    }
}

QLineEdit* DesignPage::makeNameField() {
    auto& model = m_editor->model();
    auto* name = makeLineEdit("templateName", tr("Product team"));
    const auto follow = [&model, name] {
        if (unlessBlank(name->text()).value_or("") != model.design().name) {
            name->setText(toQString(model.design().name));
        }
    };
    follow();
    connect(&model, &Model::changed, name, follow);
    connect(name, &QLineEdit::textEdited, name, [&model, name] {
        auto design = model.design();
        design.name = unlessBlank(name->text()).value_or("");
        model.change(design, "name");
    });
    return name;
}

QWidget* DesignPage::makeContextTab() {
    auto& model = m_editor->model();
    auto* form = new Form;
    form->addField(tr("Name"), makeNameField());
    auto* text = form->addField(tr("Starting USER.md"), makeTextEdit("userMd", 260),
                                tr("What a new Team's Agents know about you and the project from their first turn."));
    auto* size = makeLabel({}, "caption");
    form->add(size);
    // The draft's text that the field stands for. Its own may differ: it changes line ends and non-breaking spaces.
    const auto agreed = std::make_shared<std::optional<std::string>>();
    connect(&model, &Model::changed, text, [&model, text, size, agreed] {
        const auto& userMd = model.design().userMd;
        if (std::exchange(*agreed, userMd) != userMd) {
            const QSignalBlocker quiet(text);
            text->setPlainText(toQString(userMd.value_or("")));
        }
        const auto bytes = userMd.value_or("").size();
        size->setText(bytes > maxUserMdBytes
                          ? tr("%L1 bytes. Shorten it to %L2 to save it.").arg(bytes).arg(maxUserMdBytes)
                          : tr("%L1 of %L2 bytes").arg(bytes).arg(maxUserMdBytes));
        setLook(size, bytes > maxUserMdBytes ? "dangerCaption" : "caption");
    });
    connect(text, &QPlainTextEdit::textChanged, text, [&model, text, agreed] {
        auto design = model.design();
        const auto typed = text->toPlainText().toStdString();
        *agreed = design.userMd = typed.empty() ? std::nullopt : std::optional(typed);
        model.change(design, "USER.md");
    });
    return formBody(form, new QWidget, 24);
}

QWidget* DesignPage::makeTeamsTab() {
    auto* teams = new ListSection(session(), "spawnedTeams", tr("Spawned Teams"),
                                  tr("Later edits to this template do not reach them."), {},
                                  tr("No Team has been spawned from it."));
    teams->follow(&Directory::changed, [this] { return spawnedRows(); });
    return formBody(teams, new QWidget, 24);
}

std::vector<Row> DesignPage::spawnedRows() const {
    std::vector<Row> rows;
    for (const auto& team : directory().teams()) {
        QStringList names;
        std::int64_t revision = 0;
        for (const auto& agent : directory().agents()) {
            if (agent.teamId == team.id && agent.lineage && agent.lineage->templateId == m_store->id()) {
                names << toQString(agent.name);
                revision = std::max(revision, agent.lineage->revision);
            }
        }
        if (!names.isEmpty()) {
            rows.push_back({.key = teamRoute(team.id) + "/policy",
                            .icon = "users",
                            .title = toQString(team.name),
                            .note = names.join(", "),
                            .status = tr("Revision %1").arg(revision),
                            .strong = true});
        }
    }
    return rows;
}

void DesignPage::refresh() {
    const auto& model = m_editor->model();
    const auto* listed = directory().teamTemplate(m_store->id());
    const bool isAsListed = listed != nullptr && (!model.isLoaded() || model.design().name == listed->design.name);
    const auto name = isAsListed ? shownName(*listed) : toQString(model.design().name);
    setTitle(name.isEmpty() ? tr("New Team Template") : name, {tr("Team Templates"), "/templates/teams"});
    m_revision->setText(tr("Revision %1").arg(model.base().revision));
    m_revision->setVisible(model.base().revision > 0);
}

void DesignPage::showSpawn(StatusBar& bar) {
    const auto& base = m_editor->model().base();
    const auto& edges = base.design.edges;
    const auto guarded = std::ranges::count(edges, Posture::ApprovalRequired, &Edge::posture);
    QStringList parts{tr("%n Agent(s)", nullptr, static_cast<int>(base.design.roster.size())),
                      tr("%n edge(s)", nullptr, static_cast<int>(edges.size()))};
    if (guarded > 0) {
        parts << tr("%1 with approval").arg(guarded);
    }
    bar.say("footer", "check", "success", tr("No unsaved changes"), parts.join(" · "), {},
            {"spawn", tr("Spawn revision %1…").arg(base.revision),
             [this] { session().open(designRoute(m_store->id()) + "/spawn"); }, !base.design.roster.empty()});
}

void DesignPage::fillMenu(QMenu& menu) {
    menu.addAction(tr("Clone…"), this, &DesignPage::clone);
    menu.addAction(tr("Import a file as a revision…"), this,
                   [this] { importDesign(session(), m_editor, m_editor->notice(), m_store->id()); });
    if (const auto* listed = directory().teamTemplate(m_store->id()); listed != nullptr && !listed->builtIn) {
        menu.addSeparator();
        menu.addAction(tr("Delete…"), this, &DesignPage::remove);
    }
}

void DesignPage::exportFile(bool withProfiles) {
    auto* notice = m_editor->notice();
    notice->request(session().connection, rpc::templateExport, {m_store->id(), withProfiles}, tr("Exporting…"),
                    [this, notice](const Document& document) {
                        writeChosenFile(notice, tr("Export the saved Team Template"),
                                        toQString(m_store->id()) + ".json", document);
                    });
}

void DesignPage::clone() {
    auto* sheet =
        new Sheet(m_editor, tr("Clone"), tr("The copy starts from the saved revision, and has a history of its own."));
    auto* name = sheet->form()->addField(tr("Name"), makeLineEdit("cloneName"));
    name->setText(tr("%1 copy").arg(toQString(m_editor->model().base().design.name)));
    sheet->setAction(tr("Clone"), [this, sheet, name] {
        sheet->wait();
        session().connection.call(
            rpc::templateClone, {m_store->id(), freeDesignId(directory(), name->text()), unlessBlank(name->text())},
            sheet, [this, sheet](const Result<TeamTemplate>& copy) {
                if (!copy) {
                    sheet->fail(copy.error());
                    return;
                }
                sheet->dismiss();
                directory().reload([&session = session(), route = designRoute(copy->id)] { session.open(route); });
            });
    });
    name->selectAll();
    name->setFocus();
}

void DesignPage::remove() {
    auto* notice = m_editor->notice();
    notice->confirm(tr("Delete this Team Template with its history? Teams that were spawned from it stay."),
                    tr("Delete"), [this, notice] {
                        const auto& model = m_editor->model();
                        const auto* listed = directory().teamTemplate(m_store->id());
                        const auto revision =
                            !model.isLoaded() && listed != nullptr ? listed->revision : model.present().revision;
                        session().connection.call(rpc::templateDelete, {m_store->id(), revision}, this,
                                                  [this, notice](const Result<Empty>& deleted) {
                                                      if (!deleted) {
                                                          notice->say(Tone::Danger, messageOf(deleted.error()));
                                                          return;
                                                      }
                                                      m_editor->abandon();
                                                      session().finishAt("/templates/teams", this);
                                                  });
                    });
}

} // namespace bazilion::graph
