#pragma once

#include "app/desktop/widgets/page.h"

namespace bazilion {

/// One tab of a Team, under the header that they share.
class TeamTab : public Page {
    Q_OBJECT

protected:
    /// `tab` is the last word of its route, such as policy.
    TeamTab(Session& session, std::string teamId, const QString& tab);

    const std::string& teamId() const { return m_teamId; }
    /// Calls `show` now and whenever the Team may have changed.
    void followTeam(const std::function<void(const Team&)>& show);

private:
    std::string m_teamId;
};

} // namespace bazilion
