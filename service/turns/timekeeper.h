#pragma once

#include "service/store/change_signals.h"

namespace bazilion {

/// Fires triggers, expires approvals and renews budgets on time. Its thread sleeps until the next of those is due, or
/// until they change. It waits on the wall clock, so a time that passes while the computer is suspended wakes it on
/// resuming.
class Timekeeper {
public:
    Timekeeper(Database& database, Clock& clock, ChangeSignals& changes)
        : m_database(database), m_clock(clock), m_changes(changes) {}

    void start();
    void stop() { m_thread = {}; }

private:
    /// Returns when to look again.
    Timestamp doWhatIsDue();

    Database& m_database;
    Clock& m_clock;
    ChangeSignals& m_changes;
    Timestamp m_lastLook = Timestamp::max(); ///< The clock may have been set back before the start too.
    std::string m_day;
    std::jthread m_thread;
};

} // namespace bazilion
