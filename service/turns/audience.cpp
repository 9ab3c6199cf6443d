#include "service/turns/audience.h"

#include <algorithm>

namespace bazilion {

void Audience::Seat::subscribe(SubscribeParams subscription) {
    std::ranges::sort(subscription.chats);
    const std::lock_guard lock(m_mutex);
    m_subscription = std::move(subscription);
}

bool Audience::Seat::wants(const PublishedEvent& event) const {
    const std::lock_guard lock(m_mutex);
    return m_subscription && (event.chatOnly.empty() || follows(event.chatOnly));
}

bool Audience::Seat::attends(const std::string& agentId) const {
    const std::lock_guard lock(m_mutex);
    const auto presence = m_subscription ? m_subscription->presence : Presence::None;
    return presence == Presence::Everywhere || (presence == Presence::Chats && follows(agentId));
}

bool Audience::Seat::follows(const std::string& agentId) const {
    return std::ranges::binary_search(m_subscription->chats, agentId);
}

std::shared_ptr<Audience::Seat> Audience::join() {
    auto seat = std::make_shared<Seat>();
    const std::lock_guard lock(m_mutex);
    std::erase_if(m_seats, [](const auto& taken) { return taken.expired(); });
    m_seats.emplace_back(seat);
    return seat;
}

bool Audience::anyoneAttends(const std::string& agentId) {
    return anySeat([&](const Seat& seat) { return seat.attends(agentId); });
}

bool Audience::anyoneWants(const PublishedEvent& event) {
    return anySeat([&](const Seat& seat) { return seat.wants(event); });
}

bool Audience::anySeat(const std::function<bool(const Seat&)>& matches) {
    const std::lock_guard lock(m_mutex);
    return std::ranges::any_of(m_seats, [&](const auto& taken) {
        const auto seat = taken.lock();
        return seat && matches(*seat);
    });
}

} // namespace bazilion
