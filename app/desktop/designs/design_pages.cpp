#include "app/desktop/designs/design_pages.h"

#include "app/desktop/designs/design_import.h"
#include "app/desktop/designs/design_store.h"
#include "app/desktop/designs/roster_names.h"
#include "app/desktop/session/template_names.h"
#include "app/desktop/widgets/list_section.h"

namespace bazilion::graph {

DesignListPage::DesignListPage(Session& session) : TemplatesTab(session, "teams") {
    auto* form = useForm();
    auto* list = new ListSection(session, "designList", tr("Team Templates"),
                                 tr("A roster and its policy, ready to spawn as a Team."),
                                 {tr("New Team Template"), designRoute("+")}, tr("There is no Team Template yet."));
    form->add(list);
    list->follow(&Directory::teamTemplatesChanged, [this] {
        std::vector<Row> rows;
        for (const auto& listed : directory().teamTemplates()) {
            const auto revision = tr("Revision %1").arg(listed.revision);
            rows.push_back({.key = designRoute(listed.id),
                            .icon = "workflow",
                            .title = shownName(listed),
                            .note = rosterNames(listed.design),
                            .status = listed.builtIn ? tr("Built in · %1").arg(revision) : revision,
                            .strong = true});
        }
        return rows;
    });
    auto* importing = makeButton("importTemplate", tr("Import a file…"), "", "upload");
    setFooter({importing, nullptr});
    connect(importing, &QPushButton::clicked, this, [this] { importDesign(this->session(), this, notice(), {}); });
}

DesignFromTeamPage::DesignFromTeamPage(Session& session, const std::string& teamId) : Page(session) {
    auto* form = useForm();
    form->add(
        makeLabel(tr("Each Agent becomes a slot with its name, model and reasoning, and each saved edge keeps its "
                     "posture. Conversations, memory and edits to an Agent's own files stay with the Team."),
                  "secondary"));
    auto* name = form->addField(tr("Name"), makeLineEdit("name"));
    auto* submit = makeButton("save", tr("Save as a Team Template"), "primary");
    form->submitWith(submit);
    setFooter({submit, nullptr});
    setFocusProxy(name);
    const auto* team = directory().team(teamId);
    name->setText(toQString(team != nullptr ? team->name : teamId));
    name->selectAll();
    setTitle(tr("Save as a template"), {name->text(), teamRoute(teamId) + "/policy"});
    connect(submit, &QPushButton::clicked, this, [this, teamId, name] {
        save(rpc::templateFromTeam, {teamId, freeDesignId(directory(), name->text()), unlessBlank(name->text())},
             [this](const TeamTemplate& made) { this->session().finishAt(designRoute(made.id), this); });
    });
}

} // namespace bazilion::graph
