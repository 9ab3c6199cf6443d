#pragma once

#include "app/desktop/teams/team_tab.h"

namespace bazilion {

class MemberList;

class TeamPage : public TeamTab {
    Q_OBJECT

public:
    TeamPage(Session& session, const std::string& teamId);

    /// `move:` or `delete:`, and a member's id; `remove` for the Team, and `discard` for what waits in it.
    void showItem(const QString& key) override;

private:
    void confirmRemoval();
    void offerExclusion();

    MemberList* m_members;
    QPushButton* m_remove;
};

class NewTeamPage : public Page {
    Q_OBJECT

public:
    explicit NewTeamPage(Session& session);

private:
    QWidget* makeTemplateList();
};

} // namespace bazilion
