#pragma once

#include "core/base/result.h"
#include "core/base/time.h"

#include <QTimeZone>

#include <bitset>

namespace bazilion {

/// Five fields (minute, hour, day of month, month, day of week) with lists, ranges, steps and names, or a macro.
struct Cron {
    using Values = std::bitset<60>;

    Values minutes;
    Values hours;
    Values days;
    Values months;
    Values weekdays; ///< From Sunday, 0.
    /// Neither day field is `*`, so a day that matches one of them counts.
    bool eitherDay = false;

    /// Refuses, by name, a malformed field and an expression that never fires.
    static Result<Cron> parse(std::string_view expression);

    /// The first time after this one. A local time that daylight saving skips fires at the end of the gap, and one that
    /// it repeats fires the first time only.
    std::optional<Timestamp> next(Timestamp after, const QTimeZone& zone) const;
};

/// An IANA name, in any letter case.
Result<QTimeZone> findTimeZone(std::string_view name);

} // namespace bazilion
