#pragma once

#include "core/protocol/service.h"
#include "service/store/event_bus.h"

#include <mutex>

namespace bazilion {

/// The connected clients: what each follows, and where a person is present. Thread-safe.
class Audience {
public:
    class Seat {
    public:
        void subscribe(SubscribeParams subscription);
        bool wants(const PublishedEvent& event) const;
        bool attends(const std::string& agentId) const;

    private:
        bool follows(const std::string& agentId) const;

        mutable std::mutex m_mutex;
        std::optional<SubscribeParams> m_subscription;
    };

    /// The seat is taken for as long as the pointer lives.
    std::shared_ptr<Seat> join();
    bool anyoneAttends(const std::string& agentId);
    bool anyoneWants(const PublishedEvent& event);

private:
    bool anySeat(const std::function<bool(const Seat&)>& matches);

    std::mutex m_mutex;
    std::vector<std::weak_ptr<Seat>> m_seats;
};

} // namespace bazilion
