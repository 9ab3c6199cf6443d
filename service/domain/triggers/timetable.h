#pragma once

#include "core/cron/cron.h"
#include "core/protocol/triggers.h"

namespace bazilion {

/// The times of a valid schedule.
class Timetable {
public:
    static Result<Timetable> of(Schedule schedule);

    /// As it is stored: a cron schedule names its zone.
    const Schedule& schedule() const { return m_schedule; }

    /// The first time after this one. An interval counts from it.
    std::optional<Timestamp> next(Timestamp after) const;

    struct Overdue {
        Timestamp last;
        std::int64_t earlier = 0; ///< How many came before it. Of a cron schedule, at most 10,000 are counted.
        std::optional<Timestamp> next;
    };
    /// Of the times from `first`, which is one, up to `now`.
    Overdue overdue(Timestamp first, Timestamp now) const;

private:
    Schedule m_schedule;
    Cron m_cron;
    QTimeZone m_zone;
};

Result<std::vector<Timestamp>> nextTimes(const NextTimesParams& params, Timestamp now);

} // namespace bazilion
