#include "app/desktop/triggers/schedule_words.h"

#include "app/desktop/session/strings.h"
#include "app/desktop/session/when.h"

#include <QLocale>

namespace bazilion {
namespace {

constexpr std::size_t mostTimesNamed = 4;

std::vector<int> membersOf(const Cron::Values& values) {
    std::vector<int> members;
    for (int value = 0; value < static_cast<int>(values.size()); ++value) {
        if (values[value]) {
            members.push_back(value);
        }
    }
    return members;
}

/// The even distance of values that start at 0 and go round `cycle`; else 0.
int strideOf(const Cron::Values& values, int cycle) {
    const auto members = membersOf(values);
    const int stride = cycle / static_cast<int>(members.size());
    for (int index = 0; const int member : members) {
        if (member != stride * index++) {
            return 0;
        }
    }
    return stride * std::ssize(members) == cycle ? stride : 0;
}

QString clockText(int hour, int minute) {
    return QTime(hour, minute).toString("HH:mm");
}

QString numberText(int value) {
    return QString::number(value);
}

} // namespace

QString ScheduleWords::of(const Schedule& schedule) {
    if (schedule.every) {
        return interval(*schedule.every);
    }
    if (schedule.at) {
        return tr("Once, on %1").arg(moment(*schedule.at));
    }
    const auto cron = Cron::parse(schedule.cron.value_or(""));
    if (!cron) {
        return toQString(schedule.cron.value_or(""));
    }
    auto onDays = days(*cron);
    if (onDays.isEmpty() && cron->hours.count() * cron->minutes.count() <= mostTimesNamed) {
        onDays = tr("every day");
    }
    QStringList parts{times(*cron), onDays};
    if (cron->months.count() < 12) {
        parts << tr("in %1").arg(listed(cron->months, [](int month) { return QLocale().monthName(month); }));
    }
    if (schedule.timezone && *schedule.timezone != QTimeZone::systemTimeZoneId().toStdString()) {
        parts << '(' + toQString(*schedule.timezone) + ')';
    }
    parts.removeAll(QString());
    return parts.join(' ');
}

QString ScheduleWords::moment(Timestamp time) {
    const auto local = localTime(time);
    return QLocale().toString(local, local.time().second() == 0 ? tr("ddd d MMM yyyy, HH:mm")
                                                                : tr("ddd d MMM yyyy, HH:mm:ss"));
}

QString ScheduleWords::interval(std::int64_t seconds) {
    const std::array<std::tuple<std::int64_t, QString, QString>, 4> units{{
        {86400, tr("Every day"), tr("Every %1 days")},
        {3600, tr("Every hour"), tr("Every %1 hours")},
        {60, tr("Every minute"), tr("Every %1 minutes")},
        {1, tr("Every second"), tr("Every %1 seconds")},
    }};
    const auto& [length, one, several] =
        *std::ranges::find_if(units, [seconds](const auto& unit) { return seconds % std::get<0>(unit) == 0; });
    return seconds == length ? one : several.arg(seconds / length);
}

QString ScheduleWords::times(const Cron& cron) {
    if (cron.hours.count() * cron.minutes.count() <= mostTimesNamed) {
        QStringList clocks;
        for (const int hour : membersOf(cron.hours)) {
            for (const int minute : membersOf(cron.minutes)) {
                clocks << clockText(hour, minute);
            }
        }
        return tr("At %1").arg(joined(clocks));
    }
    const int minuteStride = strideOf(cron.minutes, 60);
    const int hourStride = strideOf(cron.hours, 24);
    if (minuteStride == 60 && hourStride > 0) {
        return interval(std::int64_t{3600} * hourStride);
    }
    auto minutes = minuteStride > 0 ? interval(std::int64_t{60} * minuteStride)
                                    : tr("Every hour at minute %1").arg(listed(cron.minutes, numberText));
    const auto hours = membersOf(cron.hours);
    if (hourStride == 1) {
        return minutes;
    }
    if (hours.back() - hours.front() + 1 == std::ssize(hours)) {
        const auto within = membersOf(cron.minutes);
        return tr("%1 from %2 to %3")
            .arg(minutes, clockText(hours.front(), within.front()), clockText(hours.back(), within.back()));
    }
    return tr("%1, in the hours %2").arg(minutes, listed(cron.hours, numberText));
}

QString ScheduleWords::days(const Cron& cron) {
    const bool anyDay = cron.days.count() == 31;
    const bool anyWeekday = cron.weekdays.count() == 7;
    if (cron.eitherDay ? anyDay || anyWeekday : anyDay && anyWeekday) {
        return {};
    }
    // The week is worded from Monday.
    auto week = cron.weekdays;
    week[7] = week[0];
    week.reset(0);
    auto weekdays = week == Cron::Values(0b00111110)
                        ? tr("on weekdays")
                        : tr("on %1").arg(listed(week, [](int day) { return QLocale().dayName(day); }));
    auto dates = tr("on day %1 of the month").arg(listed(cron.days, numberText));
    if (anyDay || anyWeekday) {
        return anyDay ? weekdays : dates;
    }
    return tr("%1, and also %2").arg(dates, weekdays);
}

QString ScheduleWords::listed(const Cron::Values& values, const std::function<QString(int)>& name) {
    const auto members = membersOf(values);
    QStringList parts;
    for (std::size_t first = 0; first < members.size();) {
        auto last = first;
        while (last + 1 < members.size() && members[last + 1] == members[last] + 1) {
            ++last;
        }
        const bool isRange = last >= first + 2;
        parts << (isRange ? tr("%1 to %2").arg(name(members[first]), name(members[last])) : name(members[first]));
        first = isRange ? last + 1 : first + 1;
    }
    return joined(parts);
}

QString ScheduleWords::joined(QStringList parts) {
    auto last = parts.takeLast();
    return parts.isEmpty() ? last : tr("%1 and %2").arg(parts.join(", "), last);
}

} // namespace bazilion
