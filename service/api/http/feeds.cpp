#include "service/api/http/feeds.h"

#include "core/protocol/chat.h"
#include "core/protocol/decisions.h"
#include "service/store/database.h"

namespace bazilion::rest {
namespace {

constexpr std::size_t maxFeedBytes = 8 * 1024 * 1024;

/// An event that is not named here stays on the socket.
constexpr std::array remoteEvents{event::changed.name,      event::attemptDecided.name, event::reported.name,
                                  event::agentUpdated.name, event::inputUpdated.name,   event::turnStarted.name,
                                  event::turnEnded.name,    event::block.name,          event::delta.name,
                                  event::blockRemoved.name};

} // namespace

Feed::Batch Feed::take() {
    const std::lock_guard lock(m_mutex);
    m_news.clear();
    if (m_doubt) {
        m_news.signal();
    }
    m_bytes = 0;
    return std::exchange(m_batch, {});
}

void Feed::offer(const Shared& event) {
    if (!m_seat->wants(*event)) {
        return;
    }
    const std::lock_guard lock(m_mutex);
    if (m_bytes > maxFeedBytes) {
        m_batch = {.missedEvents = true};
        m_bytes = 0;
    }
    m_bytes += event->data.size() + sizeof *event;
    m_batch.events.push_back(event);
    m_news.signal();
}

void Feed::doubt() {
    m_doubt = true;
    m_news.signal();
}

Feeds::Feeds(EventBus& events) {
    events.listen([this](const PublishedEvent& published) { publish(published); });
}

std::shared_ptr<Feed> Feeds::open(std::shared_ptr<Audience::Seat> seat) {
    auto feed = std::make_shared<Feed>(std::move(seat));
    const std::lock_guard lock(m_mutex);
    m_feeds.emplace_back(feed);
    return feed;
}

void Feeds::publish(const PublishedEvent& published) {
    const std::lock_guard lock(m_mutex);
    std::erase_if(m_feeds, [](const auto& feed) { return feed.expired(); });
    if (m_feeds.empty()) {
        return;
    }
    const auto change = changeIn(published);
    const bool touchesRights =
        change && (change->resource == Resource::Tokens || change->resource == Resource::Settings);
    const auto shared =
        std::ranges::count(remoteEvents, published.type) > 0 ? std::make_shared<PublishedEvent>(published) : nullptr;
    for (const auto& each : m_feeds) {
        const auto feed = each.lock();
        if (feed && touchesRights) {
            feed->doubt();
        }
        if (feed && shared) {
            feed->offer(shared);
        }
    }
}

} // namespace bazilion::rest
