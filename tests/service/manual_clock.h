#pragma once

#include "service/platform/clock.h"

namespace bazilion::testing {

/// A wall clock that moves only when it is set.
class ManualClock : public Clock {
public:
    explicit ManualClock(Timestamp start) : m_now(start) {}

    Timestamp now() const override {
        const std::lock_guard lock(m_mutex);
        return m_now;
    }

    bool sleepUntil(Timestamp time, std::stop_token stop) override {
        std::unique_lock lock(m_mutex);
        m_alarm = time;
        const bool isDue = m_moved.wait(lock, stop, [&] { return m_now >= time; });
        m_alarm.reset();
        return isDue;
    }

    void set(Timestamp time) {
        const std::lock_guard lock(m_mutex);
        m_now = time;
        m_moved.notify_all();
    }

    /// When its one sleeper wants to wake.
    std::optional<Timestamp> alarm() const {
        const std::lock_guard lock(m_mutex);
        return m_alarm;
    }

private:
    mutable std::mutex m_mutex;
    std::condition_variable_any m_moved;
    Timestamp m_now;
    std::optional<Timestamp> m_alarm;
};

} // namespace bazilion::testing
