#include "app/desktop/teams/team_pages.h"

#include "app/desktop/agents/agent_row.h"
#include "app/desktop/teams/folder_choice.h"
#include "app/desktop/widgets/list_section.h"
#include "core/base/ids.h"

namespace bazilion {

TeamPage::TeamPage(Session& session, const std::string& teamId) : TeamTab(session, teamId, "members") {
    auto* form = useForm();
    auto* members = new ListSection(session, "memberList", tr("Members"), tr("They share the Team's folder."),
                                    {tr("New Agent"), "/new/agent/" + toQString(teamId)},
                                    tr("This Team has no Agent yet. Add one to start a chat."));
    form->add(members);
    members->follow(&Directory::agentsChanged, [this] { return memberRows(); });

    form->addHeading(tr("Details"));
    auto* name = form->addField(tr("Name"), makeLineEdit("name"));
    auto* folder = form->addField(tr("Folder"), new FolderField("folder"));
    auto* ownership = makeLabel({}, "caption");
    form->add(ownership);
    auto* submit = makeButton("save", tr("Save"), "primary");
    auto* discard = makeButton("remove", tr("Remove Team"), "danger");
    form->submitWith(submit);
    setFooter({submit, nullptr, discard});
    followTeam([name, folder, ownership, discard](const Team& team) {
        ownership->setText(team.linked ? tr("A linked project. Bazilion never deletes it.")
                                       : tr("A folder of its own, which Bazilion keeps."));
        folder->edit()->setReadOnly(!team.linked);
        folder->findChild<QPushButton*>()->setVisible(team.linked);
        showStored(name, team.name);
        showStored(folder->edit(), team.root);
        discard->setVisible(team.memberCount == 0);
    });

    connect(discard, &QPushButton::clicked, this, &TeamPage::confirmRemoval);
    connect(submit, &QPushButton::clicked, this, [this, name, folder] {
        const auto link = editedValue(folder->edit()) ? std::optional(folder->path().toStdString()) : std::nullopt;
        save(rpc::teamEdit, {.team = this->teamId(), .name = editedValue(name), .link = link},
             [this](const Team&) { showSaved(); });
    });
}

std::vector<Row> TeamPage::memberRows() const {
    std::vector<Row> rows;
    for (const auto& agent : directory().agents()) {
        if (agent.teamId == teamId()) {
            auto& row = rows.emplace_back(agentRow(agent, true));
            row.note = toQString(agent.model);
            row.strong = true;
        }
    }
    return rows;
}

void TeamPage::confirmRemoval() {
    const auto* team = directory().team(teamId());
    notice()->confirm(team->linked ? tr("Remove this Team? The project's folder stays as it is.")
                                   : tr("Remove this Team, and delete its folder with every file in it?"),
                      tr("Remove"), [this] {
                          save(rpc::teamRemove, {teamId()}, [this](const Empty&) { session().finishAt({}, this); });
                      });
}

NewTeamPage::NewTeamPage(Session& session) : Page(session) {
    setTitle(tr("New Team"));
    auto* form = useForm();
    auto* name = form->addField(tr("Name"), makeLineEdit("name", tr("Storefront")));
    auto* folder = new FolderChoice;
    auto* submit = makeButton("save", tr("Create Team"), "primary");
    form->add(folder);
    form->submitWith(submit);
    setFooter({submit, nullptr});
    setFocusProxy(name);
    connect(submit, &QPushButton::clicked, this, [this, name, folder] {
        const auto title = unlessBlank(name->text());
        const auto project = folder->project();
        if (!title || !project) {
            notice()->say(Tone::Danger, title ? toQString(project.error().message) : tr("Give the Team a name."));
            return;
        }
        const auto slug = unlessBlank(slugOf(name->text())).value_or("team-" + newUuid().substr(0, 8));
        save(rpc::teamAdd, {.slug = slug, .name = title, .link = *project},
             [this](const Team& team) { this->session().finishAt(teamRoute(team.id), this); });
    });
}

} // namespace bazilion
