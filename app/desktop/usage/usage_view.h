#pragma once

#include "app/desktop/session/session.h"
#include "app/desktop/widgets/form.h"
#include "app/desktop/widgets/notice.h"
#include "app/desktop/widgets/row_list.h"
#include "app/desktop/widgets/segment_bar.h"
#include "core/protocol/usage.h"

namespace bazilion {

class UsageChart;

/// The last 30 days of one Team, or of all: totals, a chart, a breakdown and the budgets.
class UsageView : public Form {
    Q_OBJECT

public:
    UsageView(Session& session, const std::string& teamId);

private:
    void load();
    void showDays(const UsageReport& report);
    void showBreakdown(const UsageReport& report);
    static QString wordingOf(const Spend& spend);

    Session& m_session;
    std::optional<std::string> m_teamId;
    Notice* m_problem;
    QLabel* m_today;
    QLabel* m_month;
    SegmentBar* m_measure;
    UsageChart* m_chart;
    QLabel* m_caveat;
    SegmentBar* m_grouping;
    RowList* m_breakdown;
    QLabel* m_empty;
};

} // namespace bazilion
