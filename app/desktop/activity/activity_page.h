#pragma once

#include "app/desktop/teams/team_tab.h"
#include "core/protocol/activity.h"
#include "core/protocol/approvals.h"

class QStackedWidget;

namespace bazilion {

class ActivityFigures;
class HoldList;
class LaneView;
class SegmentBar;

/// A Team's turns, mail, holds and blocks over time. It follows the service while it is shown.
class ActivityPage : public TeamTab {
    Q_OBJECT

public:
    ActivityPage(Session& session, const std::string& teamId);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeControls();
    void follow();
    void followPolicy();
    void scheduleLoad();
    void load();
    void present();
    void presentNothing();
    void listAgents();
    Timestamp since() const;

    SegmentBar* m_range;
    Select* m_agent;
    ActivityFigures* m_figures;
    LaneView* m_lanes;
    ElidedLabel* m_caption;
    QWidget* m_chart;
    EmptyState* m_nothing;
    QStackedWidget* m_states;
    HoldList* m_holds;
    Notice* m_notice;
    QTimer m_delay;
    bool m_loading = false;
    bool m_stale = false;
    std::optional<Activity> m_activity;
    std::vector<Approval> m_approvals;
    QString m_problem;
};

} // namespace bazilion
