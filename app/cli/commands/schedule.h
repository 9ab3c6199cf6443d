#pragma once

#include "app/cli/framework/command.h"
#include "core/protocol/triggers.h"

namespace bazilion::cli {

/// The options that say when a trigger fires.
struct ScheduleOptions {
    std::optional<std::int64_t> every;
    std::optional<std::string> cron;
    std::optional<std::string> at;
    std::optional<std::string> timezone;

    static constexpr auto fields() {
        return std::tuple{
            field("every", &ScheduleOptions::every, "Every so many seconds"),
            field("cron", &ScheduleOptions::cron, "By cron: five fields such as \"30 9 * * mon-fri\", or @daily"),
            field("at", &ScheduleOptions::at, "Once, at a time such as 2027-03-28T09:30"),
            field("timezone", &ScheduleOptions::timezone,
                  "An IANA zone, for --cron and for a time with no offset; by default this computer's"),
        };
    }

    /// Fails unless exactly one kind is given.
    Result<Schedule> read() const;
    /// The ISO time that `flag` was given. One with no offset is in `timezone`.
    Result<Timestamp> readTime(std::string_view flag, const std::string& word) const;
};

Command withSchedule(Command command);

/// "every 90 s", "30 9 * * mon-fri (Europe/Berlin)", or "once, at" and a local time.
std::string scheduleText(const Schedule& schedule);

} // namespace bazilion::cli
