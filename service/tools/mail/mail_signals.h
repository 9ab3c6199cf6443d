#pragma once

#include "service/store/event_bus.h"

#include <map>
#include <mutex>
#include <set>
#include <stop_token>

namespace bazilion {

/// Tells running turns that their Agent's mail has changed, and finds those that wait on each other. Thread-safe.
class MailSignals {
public:
    /// Listens on the bus, so it is made before anything is published.
    explicit MailSignals(EventBus& events);

    /// Whether the Agent's mail has changed since this was last asked.
    bool takeNews(const std::string& agentId);

    /// Made before the turn looks at its mail, so that no change after that look is missed.
    class Watch {
    public:
        Watch(MailSignals& owner, std::string agentId);
        ~Watch();
        Watch(const Watch&) = delete;
        Watch& operator=(const Watch&) = delete;

        /// If that closes a ring of waits, every watch in the ring fires as deadlocked.
        void waitOn(const std::string& peerId);
        bool isDeadlocked() const;
        std::stop_source& fired() { return m_fired; }

    private:
        friend class MailSignals;

        MailSignals& m_signals;
        const std::string m_agentId;
        std::string m_peerId;
        bool m_deadlocked = false;
        std::stop_source m_fired;
    };

private:
    std::mutex m_mutex;
    std::set<std::string> m_news;
    std::map<std::string, Watch*> m_watches;
};

} // namespace bazilion
