#include "service/domain/triggers/timetable.h"

namespace bazilion {

Result<Timetable> Timetable::of(Schedule schedule) {
    constexpr std::int64_t longestInterval = std::chrono::seconds(std::chrono::years(10)).count();
    if (std::ranges::count(std::array{schedule.every.has_value(), schedule.cron.has_value(), schedule.at.has_value()},
                           true) != 1) {
        return fail(ErrorCode::InvalidInput,
                    "A schedule needs exactly one of an interval, a cron expression and a time.");
    }
    if (schedule.every && (*schedule.every < 1 || *schedule.every > longestInterval)) {
        return fail(ErrorCode::InvalidInput,
                    "An interval of {} seconds is out of range. Give one from a second to ten years.", *schedule.every);
    }
    if (schedule.timezone && !schedule.cron) {
        return fail(ErrorCode::InvalidInput, "A time zone goes with a cron expression alone. Leave it out.");
    }
    Timetable timetable;
    if (schedule.cron) {
        timetable.m_cron = TRY(Cron::parse(*schedule.cron));
        timetable.m_zone = schedule.timezone
                               ? TRY(findTimeZone(*schedule.timezone))
                               : findTimeZone(QTimeZone::systemTimeZoneId().toStdString()).value_or(QTimeZone::utc());
        schedule.timezone = timetable.m_zone.id().toStdString();
    }
    timetable.m_schedule = std::move(schedule);
    return timetable;
}

std::optional<Timestamp> Timetable::next(Timestamp after) const {
    if (m_schedule.every) {
        return after + std::chrono::seconds(*m_schedule.every);
    }
    if (m_schedule.cron) {
        return m_cron.next(after, m_zone);
    }
    return m_schedule.at > after ? m_schedule.at : std::nullopt;
}

Timetable::Overdue Timetable::overdue(Timestamp first, Timestamp now) const {
    constexpr std::int64_t mostCounted = 10000;
    Overdue overdue{first};
    if (m_schedule.every) {
        const std::chrono::seconds interval(*m_schedule.every);
        overdue.earlier = (now - first) / interval;
        overdue.last += overdue.earlier * interval;
    }
    for (overdue.next = next(overdue.last); overdue.next && *overdue.next <= now; ++overdue.earlier) {
        overdue.last = *overdue.next;
        overdue.next = next(overdue.earlier + 1 < mostCounted ? overdue.last : now);
    }
    return overdue;
}

Result<std::vector<Timestamp>> nextTimes(const NextTimesParams& params, Timestamp now) {
    constexpr std::int64_t mostTimes = 1000;
    if (params.count < 1 || params.count > mostTimes) {
        return fail(ErrorCode::InvalidInput, "\"count\" must be from 1 to {}.", mostTimes);
    }
    const auto timetable = TRY(Timetable::of(params.schedule));
    std::vector<Timestamp> times;
    for (auto time = timetable.next(params.from.value_or(now)); time && std::ssize(times) < params.count;
         time = timetable.next(*time)) {
        times.push_back(*time);
    }
    return times;
}

} // namespace bazilion
