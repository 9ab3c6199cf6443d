#pragma once

#include "app/desktop/settings/settings_tab.h"
#include "app/desktop/teams/team_tab.h"

namespace bazilion {

class TeamUsagePage : public TeamTab {
public:
    TeamUsagePage(Session& session, const std::string& teamId);
};

class UsagePage : public SettingsTab {
public:
    explicit UsagePage(Session& session);
};

} // namespace bazilion
