#pragma once

#include "app/desktop/widgets/form.h"
#include "core/protocol/profiles.h"

namespace bazilion {

class Session;
class SkillPicker;

/// What only an Agent template has: its skills and its communication defaults. Like the other fields, these follow the
/// stored values until they are edited.
class DefaultsForm : public Form {
    Q_OBJECT

public:
    explicit DefaultsForm(Session& session);

    void showValues(const Communication& stored, const SkillChoice& storedSkills);
    Communication communication() const;
    SkillChoice skills() const;
    /// Gives the params the values that were changed here, and no others.
    void addChanges(EditProfileParams& params) const;

private:
    std::vector<std::pair<bool Communication::*, QCheckBox*>> m_boxes;
    Communication m_stored;
    SkillPicker* m_skills;
};

} // namespace bazilion
