#pragma once

#include "service/store/database.h"

namespace bazilion {

/// Expires approvals on time. Its thread sleeps until the next one is due, or until approvals change.
class ApprovalExpiry {
public:
    /// Listens on the bus, so it is made before anything is published.
    ApprovalExpiry(Database& database, Clock& clock, EventBus& events);

    void start();
    void stop() { m_thread = {}; }

private:
    /// Returns when to look again.
    Timestamp expireOverdue();

    Database& m_database;
    Clock& m_clock;
    std::mutex m_mutex;
    std::stop_source m_changed;
    std::jthread m_thread;
};

} // namespace bazilion
