#pragma once

#include "app/desktop/widgets/controls.h"

namespace bazilion {

/// For a Team's header: whether its policy is enforced, and its revision. Empty until it is told.
class PolicyStanding : public QWidget {
    Q_OBJECT

public:
    PolicyStanding();

    void say(bool enforced, std::int64_t revision);

private:
    IconLabel* m_shield;
    ElidedLabel* m_text;
};

} // namespace bazilion
