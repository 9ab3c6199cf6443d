#pragma once

#include "app/desktop/widgets/page.h"
#include "app/desktop/widgets/row_list.h"

namespace bazilion {

/// One tab of a Team, under the header that they share.
class TeamTab : public Page {
    Q_OBJECT

protected:
    TeamTab(Session& session, std::string teamId, int tab);

    const std::string& teamId() const { return m_teamId; }
    /// Calls `show` now and whenever the Team may have changed.
    void followTeam(const std::function<void(const Team&)>& show);

private:
    std::string m_teamId;
};

class TeamPage : public TeamTab {
    Q_OBJECT

public:
    TeamPage(Session& session, const std::string& teamId);

private:
    std::vector<Row> memberRows() const;
    void confirmRemoval();
};

class NewTeamPage : public Page {
    Q_OBJECT

public:
    explicit NewTeamPage(Session& session);
};

} // namespace bazilion
