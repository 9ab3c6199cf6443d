#pragma once

#include "app/desktop/teams/policy_standing.h"
#include "app/desktop/widgets/page.h"

namespace bazilion {

class PauseSwitch;

/// One tab of a Team, under the header that they share.
class TeamTab : public Page {
    Q_OBJECT

protected:
    /// `tab` is the last word of its route, such as policy.
    TeamTab(Session& session, std::string teamId, const QString& tab);

    const std::string& teamId() const { return m_teamId; }
    PauseSwitch& pause() const { return *m_pause; }
    /// Calls `show` now and whenever the Team may have changed.
    void followTeam(const std::function<void(const Team&)>& show);
    /// For the header of a tab that shows the whole Team at work. The caller fills the standing in.
    PolicyStanding* addStandingAndSpawn();

private:
    std::string m_teamId;
    PauseSwitch* m_pause;
};

} // namespace bazilion
