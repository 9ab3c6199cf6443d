#pragma once

#include "service/platform/wakeup.h"
#include "service/turns/audience.h"

namespace bazilion::rest {

/// The events that wait for one stream. Whoever publishes never waits for its client. Thread-safe.
class Feed {
public:
    using Shared = std::shared_ptr<const PublishedEvent>;

    struct Batch {
        std::vector<Shared> events;
        bool missedEvents = false; ///< Before these.
    };

    explicit Feed(std::shared_ptr<Audience::Seat> seat) : m_seat(std::move(seat)) {}

    /// Readable while there is something to take.
    const Wakeup& news() const { return m_news; }
    Batch take();
    /// Whether the right to read may have changed since this was last asked.
    bool takeDoubt() { return m_doubt.exchange(false); }

private:
    friend class Feeds;

    void offer(const Shared& event);
    void doubt();

    std::shared_ptr<Audience::Seat> m_seat;
    Wakeup m_news;
    std::atomic<bool> m_doubt = true;
    std::mutex m_mutex;
    Batch m_batch;
    std::size_t m_bytes = 0;
};

class Feeds {
public:
    /// Listens on the bus, so it is made before anything is published.
    explicit Feeds(EventBus& events);

    /// It gets what the seat has subscribed to, of the events that may leave this computer, for as long as it lives.
    std::shared_ptr<Feed> open(std::shared_ptr<Audience::Seat> seat);

private:
    void publish(const PublishedEvent& published);

    std::mutex m_mutex;
    std::vector<std::weak_ptr<Feed>> m_feeds;
};

} // namespace bazilion::rest
