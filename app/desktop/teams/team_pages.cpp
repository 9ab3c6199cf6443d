#include "app/desktop/teams/team_pages.h"

#include "app/desktop/designs/roster_names.h"
#include "app/desktop/session/template_names.h"
#include "app/desktop/settings/sandbox_banner.h"
#include "app/desktop/teams/folder_choice.h"
#include "app/desktop/teams/member_list.h"
#include "app/desktop/teams/member_row.h"
#include "app/desktop/teams/pause_switch.h"
#include "app/desktop/teams/team_source.h"
#include "app/desktop/widgets/list_section.h"
#include "app/desktop/widgets/scrolling.h"
#include "core/base/ids.h"
#include "core/protocol/memory.h"

namespace bazilion {

TeamPage::TeamPage(Session& session, const std::string& teamId)
    : TeamTab(session, teamId, "members"), m_members(new MemberList(session, teamId)),
      m_remove(makeButton("remove", tr("Delete Team"), "danger")) {
    auto* form = useForm();
    addBanner(new SandboxBanner(session));
    form->add(m_members);
    form->add(new TeamSource(session, teamId));

    form->addHeading(tr("Details"));
    auto* name = form->addField(tr("Name"), makeLineEdit("name"));
    auto* folder = form->addField(tr("Folder"), new FolderField("folder"));
    auto* ownership = makeLabel({}, "caption");
    form->add(ownership);
    auto* submit = makeButton("save", tr("Save"), "primary");
    form->submitWith(submit);
    form->add(notice());
    form->add(makeRow({submit, nullptr, m_remove}, {0, 0, 0, 12}));
    followTeam([name, folder, ownership](const Team& team) {
        ownership->setText(team.linked ? tr("A linked project. Bazilion never deletes it.")
                                       : tr("A folder of its own, which Bazilion keeps."));
        folder->edit()->setReadOnly(!team.linked);
        folder->findChild<QPushButton*>()->setVisible(team.linked);
        showStored(name, team.name);
        showStored(folder->edit(), team.root);
    });

    connect(m_remove, &QPushButton::clicked, this, [this] { showItem("remove"); });
    connect(submit, &QPushButton::clicked, this, [this, name, folder] {
        const auto link = editedValue(folder->edit()) ? std::optional(folder->path().toStdString()) : std::nullopt;
        save(rpc::teamEdit, {.team = this->teamId(), .name = editedValue(name), .link = link},
             [this, link](const Team&) {
                 showSaved();
                 if (link) {
                     offerExclusion();
                 }
             });
    });
}

void TeamPage::showItem(const QString& key) {
    // Once the page has had the focus and its layout, so that the question keeps the former and is scrolled into view.
    QTimer::singleShot(0, this, [this, key] {
        auto* row = m_members->rowOf(key.section(':', 1).toStdString());
        if (row != nullptr && key.startsWith("move:")) {
            row->askWhereTo();
        } else if (row != nullptr && key.startsWith("delete:")) {
            row->confirmDeletion();
        } else if (key == u"remove") {
            confirmRemoval();
            reveal(m_remove);
        } else if (key == u"discard") {
            pause().confirmDiscarding();
        }
    });
}

void TeamPage::offerExclusion() {
    session().connection.call(rpc::memoryStatus, {teamId()}, this, [this](const Result<MemoryStatus>& status) {
        if (status && status->inGitProject && !status->excluded) {
            notice()->say(Tone::Neutral, tr("Saved. git will see the Team's memory in this project."));
            notice()->offer(tr("Keep it out of git commits"), [this] {
                save(rpc::memoryExclude, {teamId()}, [this](const MemoryStatus&) { showSaved(); });
            });
        }
    });
}

void TeamPage::confirmRemoval() {
    const auto* team = directory().team(teamId());
    if (team == nullptr) {
        return;
    }
    if (team->memberCount > 0) {
        notice()->say(Tone::Warning, tr("Only an empty Team can be deleted. Move or delete its members first, "
                                        "the archived ones too."));
        return;
    }
    notice()->confirm(team->linked ? tr("Delete this Team? The project's folder stays as it is.")
                                   : tr("Delete this Team, and its folder with every file in it?"),
                      tr("Delete"), [this, revision = team->revision] {
                          save(rpc::teamRemove, {teamId(), revision},
                               [this](const Empty&) { session().finishAt({}, this); });
                      });
}

QWidget* NewTeamPage::makeTemplateList() {
    auto* section = new ListSection(session(), "teamTemplateChoices", tr("Start from a Team Template"),
                                    tr("Agents and a policy that work together from the start."), {},
                                    tr("There is no Team Template."));
    section->follow(&Directory::teamTemplatesChanged, [this] {
        std::vector<Row> rows;
        for (const auto& each : directory().teamTemplates()) {
            rows.push_back({.key = designRoute(each.id),
                            .icon = "workflow",
                            .title = shownName(each),
                            .note = rosterNames(each.design),
                            .status = each.builtIn ? tr("Built in") : QString(),
                            .strong = true});
        }
        return rows;
    });
    return section;
}

NewTeamPage::NewTeamPage(Session& session) : Page(session) {
    setTitle(tr("New Team"));
    auto* form = useForm();
    form->add(makeTemplateList());
    form->addHeading(tr("Or start empty"));
    auto* name = form->addField(tr("Name"), makeLineEdit("name", tr("Storefront")));
    auto* folder = new FolderChoice;
    auto* submit = makeButton("save", tr("Create Team"), "primary");
    form->add(folder);
    form->submitWith(submit);
    setFooter({submit, nullptr});
    setFocusProxy(name);
    connect(submit, &QPushButton::clicked, this, [this, name, folder, submit] {
        const auto title = unlessBlank(name->text());
        const auto project = folder->project();
        if (!title || !project) {
            notice()->say(Tone::Danger, title ? messageOf(project.error()) : tr("Give the Team a name."));
            return;
        }
        const auto slug = slugFrom(name->text().toStdString(), "team-" + newUuid().substr(0, 8));
        save(rpc::teamAdd, {.slug = slug, .name = title, .link = *project}, [this, folder, submit](const Team& team) {
            submit->setEnabled(false);
            folder->applyTo(this->session().connection, team.id, notice(),
                            [this, team] { this->session().finishAt(teamRoute(team.id) + "/members", this); });
        });
    });
}

} // namespace bazilion
