#include "app/desktop/session/when.h"

#include "core/rows/words.h"

#include <QDateTime>

namespace bazilion {

QDateTime localTime(Timestamp time) {
    return QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count());
}

QString When::clock(Timestamp time) {
    return clockText(time);
}

QString When::age(Timestamp time) {
    const auto minutes = std::chrono::duration_cast<std::chrono::minutes>(systemNow() - time).count();
    if (minutes < 60) {
        return minutes < 1 ? tr("now") : tr("%1 min").arg(minutes);
    }
    const auto hours = minutes / 60;
    return hours < 48 ? tr("%1 h").arg(hours) : tr("%1 d").arg(hours / 24);
}

QString When::dayAndClock(Timestamp time) {
    const auto local = localTime(time);
    switch (QDate::currentDate().daysTo(local.date())) {
    case 0: return tr("today at %1").arg(timeOfDayText(local.time()));
    case 1: return tr("tomorrow at %1").arg(timeOfDayText(local.time()));
    default: return tr("on %1").arg(clock(time));
    }
}

} // namespace bazilion
