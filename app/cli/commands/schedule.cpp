#include "app/cli/commands/schedule.h"

#include "app/cli/terminal/table.h"
#include "core/cron/cron.h"
#include "core/text/strings.h"

#include <QDateTime>

namespace bazilion::cli {

Result<Schedule> ScheduleOptions::read() const {
    if (std::ranges::count(std::array{every.has_value(), cron.has_value(), at.has_value()}, true) != 1) {
        return fail(ErrorCode::InvalidInput, "Give exactly one of --every SECONDS, --cron EXPR and --at TIME.");
    }
    if (timezone) {
        TRY(findTimeZone(*timezone));
    }
    if (at) {
        return Schedule{.at = TRY(readTime("--at", *at))};
    }
    return Schedule{.every = every, .cron = cron, .timezone = cron ? timezone : std::nullopt};
}

Result<Timestamp> ScheduleOptions::readTime(std::string_view flag, const std::string& word) const {
    auto time = QDateTime::fromString(QString::fromStdString(word).trimmed().toUpper(), Qt::ISODateWithMs);
    if (timezone && time.timeSpec() == Qt::LocalTime) {
        time.setTimeZone(TRY(findTimeZone(*timezone)));
    }
    if (!time.isValid()) {
        return fail(ErrorCode::InvalidInput,
                    "{} cannot be \"{}\". Use a time that exists, such as 2027-03-28T09:30, 2027-03-28T09:30+02:00 or "
                    "2027-03-28T07:30Z.",
                    flag, headline(word, 80));
    }
    return Timestamp(Milliseconds(time.toMSecsSinceEpoch()));
}

Command withSchedule(Command command) {
    return std::move(command).taking("at", Value::TimeAsTyped).taking("timezone", Value::TimeZone);
}

std::string scheduleText(const Schedule& schedule) {
    if (schedule.at) {
        return "once, at " + localTime(*schedule.at);
    }
    if (schedule.cron) {
        return schedule.timezone ? fmt::format("{} ({})", *schedule.cron, *schedule.timezone) : *schedule.cron;
    }
    const auto seconds = schedule.every.value_or(0);
    if (seconds % 3600 == 0) {
        return fmt::format("every {} h", seconds / 3600);
    }
    return seconds % 60 == 0 ? fmt::format("every {} min", seconds / 60) : fmt::format("every {} s", seconds);
}

} // namespace bazilion::cli
