#pragma once

#include "app/desktop/teams/team_tab.h"

namespace bazilion {

class TeamPage : public TeamTab {
    Q_OBJECT

public:
    TeamPage(Session& session, const std::string& teamId);

private:
    void confirmRemoval();
    void offerExclusion();
};

class NewTeamPage : public Page {
    Q_OBJECT

public:
    explicit NewTeamPage(Session& session);

private:
    QWidget* makeTemplateList();
};

} // namespace bazilion
