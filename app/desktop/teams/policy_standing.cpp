#include "app/desktop/teams/policy_standing.h"

namespace bazilion {

PolicyStanding::PolicyStanding()
    : m_shield(new IconLabel("shield-check", "success", 14)), m_text(new ElidedLabel("badgeCaption", 200)) {
    m_text->setObjectName("policyStanding");
    setLayout(makeRow({m_shield, m_text}, {0, 0, 6, 0}, 6));
    m_shield->hide();
}

void PolicyStanding::say(bool enforced, std::int64_t revision) {
    m_shield->setIcon(enforced ? "shield-check" : "shield-alert", enforced ? "success" : "warning");
    m_shield->show();
    m_text->setText((enforced ? tr("Policy enforced · revision %1") : tr("Not enforced · revision %1")).arg(revision));
}

} // namespace bazilion
