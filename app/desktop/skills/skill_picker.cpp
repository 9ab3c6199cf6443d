#include "app/desktop/skills/skill_picker.h"

#include "app/desktop/widgets/reloader.h"
#include "core/text/strings.h"

namespace bazilion {

SkillPicker::SkillPicker(Session& session)
    : m_session(session), m_mode(new Select("skillsMode")), m_lines(makeColumn({}, {14, 12, 14, 12}, 12)) {
    m_mode->addItem(tr("All installed skills"), toQString(nameOf(SkillsMode::All)));
    m_mode->addItem(tr("Only those ticked here"), toQString(nameOf(SkillsMode::Selected)));
    m_mode->setAccessibleName(tr("Skills"));
    auto* library = makeButton("openSkills", tr("Manage skills"), "link");
    auto* card = widgetOf(m_lines, "card");
    card->setObjectName("skills");
    auto* head = makeRow({m_mode, library}, {}, 16);
    head->setStretchFactor(m_mode, 1);
    add(head);
    add(card);
    connect(library, &QPushButton::clicked, this, [this] { m_session.open("/templates/skills"); });
    connect(m_mode, &QComboBox::activated, this, [this] {
        m_choice.mode = enumFromName<SkillsMode>(m_mode->value().toStdString()).value_or(SkillsMode::All);
        listSkills();
    });
    new Reloader(this, session.connection, Resource::Skills, {}, [this] { load(); });
    listSkills();
}

bool SkillPicker::isEdited() const {
    return m_choice.mode != m_stored.mode || !std::ranges::is_permutation(m_choice.selected, m_stored.selected);
}

void SkillPicker::showChoice(const SkillChoice& stored) {
    if (!isEdited() && toJson(stored) != toJson(m_choice)) {
        m_choice = stored;
        m_mode->setValue(toQString(nameOf(stored.mode)));
        m_listed.clear();
        listSkills();
    }
    m_stored = stored;
}

void SkillPicker::load() {
    m_session.connection.call(rpc::skillList, {}, this, [this](const Result<Items<Skill>>& reply) {
        if (reply || m_session.connection.isOpen() || !m_installed) {
            m_installed = reply;
            listSkills();
        }
    });
}

void SkillPicker::listSkills() {
    const auto say = [this](const QString& text, const char* look) {
        m_listed.clear();
        clearLayout(m_lines);
        m_lines->addWidget(makeLabel(text, look));
    };
    if (!m_installed || !*m_installed) {
        say(m_installed ? messageOf(m_installed->error()) : tr("Loading…"),
            m_installed ? "dangerCaption" : "secondary");
        return;
    }
    auto skills = (*m_installed)->items;
    for (const auto& name : m_choice.selected) {
        if (m_choice.mode == SkillsMode::Selected && std::ranges::find(skills, name, &Skill::name) == skills.end()) {
            skills.push_back({.name = name, .error = tr("It is not installed.").toStdString()});
        }
    }
    if (skills.empty()) {
        say(tr("No skill is installed."), "secondary");
        return;
    }
    const auto listed = std::string(nameOf(m_choice.mode)) + toText(toJson(Items<Skill>{skills}));
    if (std::exchange(m_listed, listed) != listed) {
        clearLayout(m_lines);
        for (const auto& skill : skills) {
            m_lines->addWidget(makeLine(skill));
        }
    }
}

QWidget* SkillPicker::makeLine(const Skill& skill) {
    const bool all = m_choice.mode == SkillsMode::All;
    auto* box = new CheckBox("skill:" + toQString(skill.name), toQString(skill.name));
    box->setChecked(all ? !skill.error : std::ranges::find(m_choice.selected, skill.name) != m_choice.selected.end());
    box->setEnabled(!all);
    connect(box, &QCheckBox::toggled, this, [this, name = skill.name](bool ticked) {
        std::erase(m_choice.selected, name);
        if (ticked) {
            m_choice.selected.push_back(name);
        }
    });
    auto* about =
        makeLabel(toQString(headline(skill.error ? serviceText(*skill.error).toStdString() : skill.description, 240)),
                  skill.error ? "dangerCaption" : "caption");
    about->setContentsMargins(24, 0, 0, 0);
    box->setAccessibleDescription(about->text());
    return widgetOf(makeColumn({box, about}, {}, 2));
}

} // namespace bazilion
