#pragma once

#include "app/desktop/session/session.h"
#include "app/desktop/widgets/form.h"
#include "core/protocol/skills.h"

namespace bazilion {

/// Chooses all installed skills, or some. It follows the stored choice until it is edited.
class SkillPicker : public Form {
    Q_OBJECT

public:
    explicit SkillPicker(Session& session);

    void showChoice(const SkillChoice& stored);
    const SkillChoice& choice() const { return m_choice; }
    bool isEdited() const;

private:
    void load();
    void listSkills();
    QWidget* makeLine(const Skill& skill);

    Session& m_session;
    Select* m_mode;
    QVBoxLayout* m_lines;
    SkillChoice m_stored;
    SkillChoice m_choice;
    std::optional<Result<Items<Skill>>> m_installed;
    /// What the lines were made from. New ones would lose the keyboard's place.
    std::string m_listed;
};

} // namespace bazilion
