#include "app/desktop/templates/defaults_form.h"

#include "app/desktop/session/strings.h"

#include <QRegularExpression>

namespace bazilion {

DefaultsForm::DefaultsForm()
    : m_mode(new Select("skillsMode")), m_names(makeLineEdit("skills", tr("code-review, release-notes"))) {
    addHeading(tr("Communication"),
               tr("The edges that a new Agent gets in its Team's policy, unless you place it otherwise."));
    auto* boxes = makeColumn({}, {}, 10);
    const auto addBox = [this, boxes](bool Communication::* member, const QString& name, const QString& text) {
        auto* box = new CheckBox(name, text);
        box->setChecked(m_stored.*member);
        boxes->addWidget(box);
        m_boxes.emplace_back(member, box);
    };
    addBox(&Communication::userInput, "userInput", tr("You can write to it"));
    addBox(&Communication::userOutput, "userOutput", tr("It can write to you"));
    addBox(&Communication::peers, "peers", tr("It and its teammates can mail each other"));
    addBox(&Communication::outsideInput, "outsideInput", tr("Other Teams can mail it"));
    addBox(&Communication::outsideOutput, "outsideOutput", tr("It can mail other Teams"));
    add(boxes);

    addHeading(tr("Skills"));
    m_mode->addItem(tr("All installed skills"), toQString(nameOf(SkillsMode::All)));
    m_mode->addItem(tr("Only those named here"), toQString(nameOf(SkillsMode::Selected)));
    m_mode->setAccessibleName(tr("Skills"));
    add(m_mode);
    auto* names = labelled(tr("Names"), m_names, tr("Separate them with commas. With none, it gets no skill."));
    add(names);
    names->hide();
    connect(m_mode, &QComboBox::currentIndexChanged, names,
            [this, names] { names->setVisible(skills().mode == SkillsMode::Selected); });
}

void DefaultsForm::showValues(const Communication& stored, const SkillChoice& storedSkills) {
    for (const auto& [member, box] : m_boxes) {
        if (box->isChecked() == m_stored.*member) {
            box->setChecked(stored.*member);
        }
    }
    m_stored = stored;
    QStringList names;
    std::ranges::transform(storedSkills.selected, std::back_inserter(names), toQString);
    showStored(m_mode, nameOf(storedSkills.mode));
    showStored(m_names, names.join(", ").toStdString());
}

Communication DefaultsForm::communication() const {
    Communication ticked;
    for (const auto& [member, box] : m_boxes) {
        ticked.*member = box->isChecked();
    }
    return ticked;
}

SkillChoice DefaultsForm::skills() const {
    SkillChoice choice{.mode = enumFromName<SkillsMode>(m_mode->value().toStdString()).value_or(SkillsMode::All)};
    auto names = m_names->text().split(QRegularExpression(R"([,\s]+)"), Qt::SkipEmptyParts);
    names.removeDuplicates();
    std::ranges::transform(names, std::back_inserter(choice.selected),
                           [](const QString& name) { return name.toStdString(); });
    return choice;
}

void DefaultsForm::addChanges(EditProfileParams& params) const {
    if (std::ranges::any_of(m_boxes,
                            [this](const auto& each) { return each.second->isChecked() != m_stored.*each.first; })) {
        params.communication = communication();
    }
    if (editedValue(m_mode) || editedValue(m_names)) {
        params.skills = skills();
    }
}

} // namespace bazilion
