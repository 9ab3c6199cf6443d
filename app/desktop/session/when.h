#pragma once

#include "core/base/time.h"

#include <QCoreApplication>
#include <QDateTime>

namespace bazilion {

QDateTime localTime(Timestamp time);

/// Times as the app words them.
class When {
    Q_DECLARE_TR_FUNCTIONS(When)

public:
    /// "14:29", with the date unless that is today.
    static QString clock(Timestamp time);
    /// "3 min": how long ago it was.
    static QString age(Timestamp time);
    /// "today at 14:29"
    static QString dayAndClock(Timestamp time);
};

} // namespace bazilion
