#pragma once

#include "app/desktop/widgets/form.h"
#include "app/desktop/widgets/notice.h"
#include "core/protocol/triggers.h"

namespace bazilion {

class SegmentBar;

/// Makes a schedule, and shows it in words with its next five times, or what is wrong with it.
class ScheduleEditor : public Form {
    Q_OBJECT

public:
    explicit ScheduleEditor(Connection& connection);

    void showSchedule(const Schedule& schedule);
    Result<Schedule> schedule() const;

private:
    enum Mode { Days, Interval, Expression, Once };

    QWidget* makeDays();
    QWidget* makePreview();
    void showCron(const std::string& expression);
    Result<std::string> cronOfDays() const;
    void refresh();
    void showTimes(const Schedule& asked, const Result<Items<Timestamp>>& times);

    Connection& m_connection;
    SegmentBar* m_mode;
    /// From Monday.
    std::array<QPushButton*, 7> m_days{};
    QLineEdit* m_time;
    QLineEdit* m_count;
    Select* m_unit;
    QLineEdit* m_cron;
    QLineEdit* m_at;
    QLineEdit* m_zone;
    std::array<QWidget*, 4> m_fields{};
    QWidget* m_zoneField;
    QLabel* m_words;
    QLabel* m_times;
    QWidget* m_preview;
    Notice* m_problem;
    /// Counts previews, so that the reply about an earlier schedule is dropped.
    int m_serial = 0;
};

} // namespace bazilion
