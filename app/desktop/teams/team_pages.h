#pragma once

#include "app/desktop/teams/team_tab.h"
#include "app/desktop/widgets/row_list.h"

namespace bazilion {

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
