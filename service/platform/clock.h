#pragma once

#include "core/base/time.h"

#include <stop_token>

namespace bazilion {

/// The wall clock. Tests put their own in its place.
class Clock {
public:
    virtual ~Clock() = default;

    virtual Timestamp now() const { return systemNow(); }
    /// False when it was stopped first.
    virtual bool sleepUntil(Timestamp time, std::stop_token stop);
};

/// Measures a duration, unmoved by changes of the wall clock.
class Stopwatch {
public:
    Milliseconds elapsed() const {
        return std::chrono::duration_cast<Milliseconds>(std::chrono::steady_clock::now() - m_start);
    }

private:
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
};

} // namespace bazilion
