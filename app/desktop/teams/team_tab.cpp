#include "app/desktop/teams/team_tab.h"

#include "app/desktop/teams/pause_switch.h"

namespace bazilion {

TeamTab::TeamTab(Session& session, std::string teamId, const QString& tab)
    : Page(session), m_teamId(std::move(teamId)), m_pause(new PauseSwitch(session, m_teamId, this)) {
    const auto route = teamRoute(m_teamId) + '/';
    setTabs({{tr("Activity"), route + "activity"},
             {tr("Policy"), route + "policy"},
             {tr("Members"), route + "members"},
             {tr("Context"), route + "context"},
             {tr("Memory"), route + "memory"},
             {tr("Results"), route + "results"},
             {tr("Usage"), route + "usage"},
             {tr("Sandbox"), route + "sandbox"}},
            route + tab);
    pinToHeader(m_pause->button());
    addBanner(m_pause->banner());
    addBanner(m_pause->notice());
    m_pause->refresh();
    followTeam([this](const Team& team) {
        setTitle(toQString(team.name));
        setSubtitle(shortPath(team.root));
    });
}

PolicyStanding* TeamTab::addStandingAndSpawn() {
    auto* standing = new PolicyStanding;
    auto* spawn = makeButton("spawnIntoTeam", tr("Spawn Agent"), "", "plus");
    connect(spawn, &QPushButton::clicked, this, [this] { session().open("/new/agent/" + toQString(m_teamId)); });
    addToHeader(standing);
    addToHeader(spawn);
    return standing;
}

void TeamTab::followTeam(const std::function<void(const Team&)>& show) {
    const auto refresh = [this, show] {
        if (const auto* team = directory().team(m_teamId)) {
            show(*team);
        }
    };
    connect(&directory(), &Directory::teamsChanged, this, refresh);
    refresh();
}

} // namespace bazilion
