#include "core/cron/cron.h"

#include "core/text/strings.h"

#include <QDateTime>

#include <charconv>

namespace bazilion {
namespace {

struct CronField {
    std::string_view name;
    int lowest;
    int highest;
    std::string_view words; ///< The names of its values, from the lowest.
    Cron::Values Cron::* values;
};

constexpr std::array cronFields{
    CronField{"minute", 0, 59, "", &Cron::minutes},
    CronField{"hour", 0, 23, "", &Cron::hours},
    CronField{"day of month", 1, 31, "", &Cron::days},
    CronField{"month", 1, 12, "january february march april may june july august september october november december",
              &Cron::months},
    CronField{"day of week", 0, 7, "sunday monday tuesday wednesday thursday friday saturday", &Cron::weekdays},
};

constexpr std::array<std::pair<std::string_view, std::string_view>, 7> cronMacros{{
    {"@hourly", "0 * * * *"},
    {"@daily", "0 0 * * *"},
    {"@midnight", "0 0 * * *"},
    {"@weekly", "0 0 * * 0"},
    {"@monthly", "0 0 1 * *"},
    {"@yearly", "0 0 1 1 *"},
    {"@annually", "0 0 1 1 *"},
}};

std::optional<int> cronNumber(std::string_view text) {
    int number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    return error == std::errc() && end == text.end() ? std::optional(number) : std::nullopt;
}

std::optional<int> cronValue(std::string_view text, const CronField& field) {
    int value = field.lowest;
    for (const auto word : split(field.words, ' ')) {
        if (!word.empty() && (text == word || text == word.substr(0, 3))) {
            return value;
        }
        ++value;
    }
    const auto number = cronNumber(text);
    return number >= field.lowest && number <= field.highest ? number : std::nullopt;
}

/// One item of a list: `*`, `5`, `1-5`, or any of those with `/step`.
bool addCronItem(std::string_view item, const CronField& field, Cron::Values& values) {
    const auto parts = split(item, '/');
    const auto ends = split(item.substr(0, item.find('/')), '-');
    if (item.empty() || parts.size() > 2 || ends.empty() || ends.size() > 2) {
        return false;
    }
    const bool isWeekday = field.values == &Cron::weekdays;
    const int top = isWeekday ? 6 : field.highest;
    const auto step = parts.size() == 2 ? cronNumber(parts[1]) : 1;
    const bool isAll = parts[0] == "*";
    const auto first = isAll ? field.lowest : cronValue(ends[0], field);
    auto last = ends.size() == 2 ? cronValue(ends[1], field) : first;
    if (ends.size() == 1 && (isAll || parts.size() == 2)) {
        last = std::max(top, first.value_or(0));
    } else if (isWeekday && last == 0 && first > 0) {
        last = 7; // As in fri-sun.
    }
    if (!first || last < first || step < 1 || step > field.highest + 1) {
        return false;
    }
    for (int value = *first; value <= *last; value += *step) {
        values.set(isWeekday ? value % 7 : value);
    }
    return true;
}

bool firesOn(const Cron& cron, QDate date) {
    const bool day = cron.days[date.day()];
    const bool weekday = cron.weekdays[date.dayOfWeek() % 7];
    return cron.months[date.month()] && (cron.eitherDay ? day || weekday : day && weekday);
}

bool everFires(const Cron& cron) {
    // A leap year has every date, and every weekday in each month.
    for (QDate date(2028, 1, 1); date.year() == 2028; date = date.addDays(1)) {
        if (firesOn(cron, date)) {
            return true;
        }
    }
    return false;
}

/// `wall` holds the local date and time, labelled as UTC.
QDateTime instantOfWallTime(const QDateTime& wall, const QTimeZone& zone) {
    const int before = zone.offsetFromUtc(wall.addDays(-1));
    const int after = zone.offsetFromUtc(wall.addDays(1));
    for (const int offset : {std::max(before, after), std::min(before, after)}) {
        if (auto instant = wall.addSecs(-offset); zone.offsetFromUtc(instant) == offset) {
            return instant;
        }
    }
    return zone.nextTransition(wall.addSecs(-after - 1)).atUtc;
}

} // namespace

Result<Cron> Cron::parse(std::string_view expression) {
    auto text = QString::fromUtf8(expression.data(), std::ssize(expression)).simplified().toLower().toStdString();
    for (const auto& [macro, meaning] : cronMacros) {
        text = text == macro ? std::string(meaning) : text;
    }
    const auto fields = split(text, ' ');
    if (fields.size() != cronFields.size()) {
        return fail(
            ErrorCode::InvalidInput,
            "The cron expression \"{}\" is malformed. It needs five fields (minute, hour, day of month, month, day of "
            "week), as in \"30 9 * * mon-fri\", or a macro such as @daily.",
            headline(expression, 80));
    }
    Cron cron{.eitherDay = fields[2] != "*" && fields[4] != "*"};
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const auto& field = cronFields.at(index);
        for (const auto item : split(fields[index], ',')) {
            if (!addCronItem(item, field, cron.*field.values)) {
                return fail(ErrorCode::InvalidInput,
                            "The cron expression's {} \"{}\" is malformed. Use *, values from {} to {}, rising ranges, "
                            "and steps as in */2.",
                            field.name, headline(fields[index], 80), field.lowest, field.highest);
            }
        }
    }
    if (!everFires(cron)) {
        return fail(ErrorCode::InvalidInput,
                    "The cron expression \"{}\" never fires: none of its months has such a day. Choose another.",
                    headline(expression, 80));
    }
    return cron;
}

std::optional<Timestamp> Cron::next(Timestamp after, const QTimeZone& zone) const {
    constexpr int longestGapInYears = 9; // 29 February, across a century.
    constexpr int minutesInDay = 24 * 60;
    const auto from = QDateTime::fromMSecsSinceEpoch(after.time_since_epoch().count(), Qt::UTC);
    const auto wall = from.addSecs(zone.offsetFromUtc(from));
    int first = wall.time().hour() * 60 + wall.time().minute();
    for (auto date = wall.date(), end = date.addYears(longestGapInYears); date < end;
         date = date.addDays(1), first = 0) {
        for (int minute = firesOn(*this, date) ? first : minutesInDay; minute < minutesInDay; ++minute) {
            if (!hours[minute / 60] || !minutes[minute % 60]) {
                continue;
            }
            if (const auto instant = instantOfWallTime({date, QTime(minute / 60, minute % 60), Qt::UTC}, zone);
                instant > from) {
                return Timestamp(Milliseconds(instant.toMSecsSinceEpoch()));
            }
        }
    }
    return std::nullopt;
}

Result<QTimeZone> findTimeZone(std::string_view name) {
    const auto wanted = QByteArray::fromStdString(std::string(trimmed(name)));
    if (QTimeZone::isTimeZoneIdAvailable(wanted)) {
        return QTimeZone(wanted);
    }
    for (const auto& id : QTimeZone::availableTimeZoneIds()) {
        if (id.compare(wanted, Qt::CaseInsensitive) == 0) {
            return QTimeZone(id);
        }
    }
    // Links such as Etc/UTC and US/Eastern are in the database, but not in its list.
    if (QTimeZone link(wanted); link.isValid() && !wanted.contains('.') && wanted.indexOf('/') > 0) {
        return link;
    }
    return fail(ErrorCode::InvalidInput,
                "There is no time zone \"{}\". Give an IANA name, such as Europe/Berlin or UTC.", headline(name, 80));
}

} // namespace bazilion
