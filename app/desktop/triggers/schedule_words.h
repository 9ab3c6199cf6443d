#pragma once

#include "core/cron/cron.h"
#include "core/protocol/triggers.h"

#include <QCoreApplication>

namespace bazilion {

class ScheduleWords {
    Q_DECLARE_TR_FUNCTIONS(ScheduleWords)

public:
    /// "At 09:30 on weekdays". It names the time zone unless that is this computer's.
    static QString of(const Schedule& schedule);
    /// "Fri 25 Dec 2026, 09:30" in this computer's zone, with seconds if it has any.
    static QString moment(Timestamp time);

private:
    static QString interval(std::int64_t seconds);
    static QString times(const Cron& cron);
    static QString days(const Cron& cron);
    /// The values as a list, in which three or more in a row are a range.
    static QString listed(const Cron::Values& values, const std::function<QString(int)>& name);
    static QString joined(QStringList parts);
};

} // namespace bazilion
