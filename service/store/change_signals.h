#pragma once

#include "service/store/database.h"

#include <list>

namespace bazilion {

/// Lets a thread sleep until something in the store changes. Thread-safe.
class ChangeSignals {
public:
    /// Listens on the bus, so it is made before anything is published.
    explicit ChangeSignals(EventBus& events);

    /// Made before its owner reads the store, so that no change after that is missed.
    class Watch {
    public:
        Watch(ChangeSignals& owner, std::vector<Resource> resources);
        ~Watch();
        Watch(const Watch&) = delete;
        Watch& operator=(const Watch&) = delete;

        /// Returns at that time, at a stop, or once one of the resources has changed.
        void sleepUntil(Clock& clock, Timestamp time, std::stop_token stop);

    private:
        friend class ChangeSignals;
        ChangeSignals& m_signals;
        const std::vector<Resource> m_resources;
        std::stop_source m_fired;
    };

private:
    std::mutex m_mutex;
    std::list<Watch*> m_watches;
};

} // namespace bazilion
