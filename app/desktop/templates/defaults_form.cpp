#include "app/desktop/templates/defaults_form.h"

#include "app/desktop/skills/skill_picker.h"

namespace bazilion {

DefaultsForm::DefaultsForm(Session& session) : m_skills(new SkillPicker(session)) {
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
    add(m_skills);
}

void DefaultsForm::showValues(const Communication& stored, const SkillChoice& storedSkills) {
    for (const auto& [member, box] : m_boxes) {
        if (box->isChecked() == m_stored.*member) {
            box->setChecked(stored.*member);
        }
    }
    m_stored = stored;
    m_skills->showChoice(storedSkills);
}

Communication DefaultsForm::communication() const {
    Communication ticked;
    for (const auto& [member, box] : m_boxes) {
        ticked.*member = box->isChecked();
    }
    return ticked;
}

SkillChoice DefaultsForm::skills() const {
    return m_skills->choice();
}

void DefaultsForm::addChanges(EditProfileParams& params) const {
    if (std::ranges::any_of(m_boxes,
                            [this](const auto& each) { return each.second->isChecked() != m_stored.*each.first; })) {
        params.communication = communication();
    }
    if (m_skills->isEdited()) {
        params.skills = skills();
    }
}

} // namespace bazilion
