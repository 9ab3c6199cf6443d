#include "app/desktop/skills/skills_page.h"

#include "app/desktop/documents/text_view.h"
#include "app/desktop/theme/icons.h"
#include "app/desktop/widgets/file_chooser.h"
#include "app/desktop/widgets/list_detail.h"
#include "app/desktop/widgets/reloader.h"
#include "core/text/strings.h"

#include <QMenu>

namespace bazilion {

SkillsPage::SkillsPage(Session& session)
    : TemplatesTab(session, "skills"), m_panes(new ListDetail(session.connection, "skill", tr("Skills"))),
      m_name(new ElidedLabel("heading")), m_description(makeLabel({}, "secondary")), m_path(new ElidedLabel("caption")),
      m_problem(new Notice("skillProblem")), m_body(new TextView("skillBody", tr("The skill's instructions"))) {
    auto* adding = makeButton("importSkill", tr("Import"), "", "upload");
    auto* discard = makeIconButton("remove", "trash-2", tr("Remove this skill"));
    attachMenu(adding, [this](QMenu& menu) {
        menu.addAction(themedIcon("folder-open"), tr("A folder…"), this, [this] { chooseSource(false); });
        menu.addAction(themedIcon("archive"), tr("A zip file…"), this, [this] { chooseSource(true); });
    });
    auto* detail =
        makeColumn({ListDetail::makeBar({m_name, nullptr, discard}),
                    widgetOf(makeColumn({m_description, m_path, m_problem}, {20, 12, 20, 12}, 8), "header")});
    detail->addWidget(m_body, 1);
    m_panes->setDetail(widgetOf(detail));
    addToHeader(adding);
    addBanner(notice());
    setBody(m_panes);
    setFocusProxy(m_panes);

    new Reloader(this, session.connection, Resource::Skills, {}, [this] { load(); });
    connect(m_panes, &ListDetail::selectionChanged, this, [this] {
        m_body->showPlain({});
        showSelected();
    });
    connect(discard, &QPushButton::clicked, this, [this] {
        notice()->confirm(tr("Remove %1 and its files? No Agent will have it.").arg(m_panes->selected()), tr("Remove"),
                          [this, name = m_panes->selected().toStdString()] {
                              save(rpc::skillRemove, {name}, [this](const Empty&) { m_panes->setFocus(); });
                          });
    });
}

void SkillsPage::showItem(const QString& key) {
    m_panes->select(key);
}

void SkillsPage::load() {
    m_panes->load(rpc::skillList, {}, tr("The skills could not be read"), [this](const Items<Skill>& reply) {
        m_skills = reply.items;
        showSkills();
    });
}

void SkillsPage::showSkills() {
    std::vector<Summary> entries;
    entries.reserve(m_skills.size());
    for (const auto& skill : m_skills) {
        const auto name = toQString(skill.name);
        Summary entry{.key = name, .icon = "puzzle", .title = name};
        entry.text = toQString(withVisibleControls(headline(skill.description, 200)));
        if (skill.error) {
            entry = {name, "circle-alert", "danger", name, {}, tr("Does not load")};
        } else if (!skill.warnings.empty()) {
            entry.icon = "triangle-alert";
            entry.iconRole = "warning";
            entry.caption = tr("Has warnings");
        }
        entries.push_back(std::move(entry));
    }
    m_panes->placeholder()->say("puzzle", tr("No skills yet"),
                                tr("A skill is a folder with a SKILL.md: instructions that an Agent reads when a task "
                                   "calls for them. Import a folder or a zip file."));
    m_panes->placeholder()->offer(tr("Import a folder…"), [this] { chooseSource(false); });
    m_panes->setEntries(std::move(entries));
    showSelected();
}

void SkillsPage::showSelected() {
    const auto skill = std::ranges::find(m_skills, m_panes->selected().toStdString(), &Skill::name);
    if (skill == m_skills.end()) {
        return;
    }
    m_name->setText(toQString(skill->name));
    m_description->setText(toQString(withVisibleControls(skill->description)).simplified().left(1024));
    m_description->setHidden(skill->description.empty());
    m_path->setText(shortPath(skill->path));
    QStringList problems;
    if (skill->error) {
        const auto error = serviceText(*skill->error);
        problems << (skill->line ? tr("SKILL.md, line %1: %2").arg(*skill->line).arg(error) : error)
                 << tr("No Agent gets it until that is mended.");
    }
    std::ranges::transform(skill->warnings | std::views::take(5), std::back_inserter(problems), serviceText);
    m_problem->say(skill->error ? Tone::Danger : Tone::Warning, problems.join('\n'));
    session().connection.call(rpc::skillGet, {skill->name}, this,
                              [this, name = m_panes->selected()](const Result<Skill>& reply) {
                                  if (name != m_panes->selected()) {
                                      return;
                                  }
                                  if (reply) {
                                      // As the model reads it: rendered Markdown could hide a part.
                                      m_body->showPlain(withVisibleControls(reply->body.value_or("")));
                                  } else if (m_problem->text().isEmpty() && session().connection.isOpen()) {
                                      m_problem->say(Tone::Danger, messageOf(reply.error()));
                                  }
                              });
}

void SkillsPage::chooseSource(bool zip) {
    auto* chooser =
        makeFileChooser(this, tr("Import skills"), zip ? tr("Zip files (*.zip);;All files (*)") : QString());
    chooser->setFileMode(zip ? QFileDialog::ExistingFile : QFileDialog::Directory);
    chooser->setOption(QFileDialog::ShowDirsOnly, !zip);
    connect(chooser, &QFileDialog::fileSelected, this, [this](const QString& path) { install({path.toStdString()}); });
    chooser->open();
}

void SkillsPage::install(const ImportSkillParams& params) {
    notice()->say(Tone::Busy, tr("Importing…"));
    session().connection.call(rpc::skillImport, params, this, [this, params](const Result<Items<Skill>>& reply) {
        if (!reply && reply.error().code == ErrorCode::Conflict && !params.replace) {
            notice()->confirm(tr("A skill of the same name is installed. Replace it?"), tr("Replace"),
                              [this, params] { install({params.path, true}); });
        } else if (!reply) {
            notice()->report(Tone::Danger, messageOf(reply.error()));
        } else if (!reply->items.empty()) {
            QStringList names;
            for (const auto& skill : reply->items) {
                names << toQString(skill.name);
            }
            const auto warned =
                std::ranges::find_if(reply->items, [](const Skill& each) { return !each.warnings.empty(); });
            const bool clean = warned == reply->items.end();
            notice()->report(
                clean ? Tone::Success : Tone::Warning,
                (clean ? tr("Imported %1.") : tr("Imported %1. Read the warnings before an Agent uses it."))
                    .arg(names.join(", ").left(300)));
            m_panes->select(clean ? names.front() : toQString(warned->name));
        } else {
            notice()->dismiss();
        }
    });
}

} // namespace bazilion
