#pragma once

#include "core/protocol/method.h"
#include "core/schema/codec.h"

#include <functional>

namespace bazilion {

struct PublishedEvent {
    std::string_view type;
    std::string data;     ///< JSON text.
    std::string chatOnly; ///< When set, only for clients that follow this Agent's chat.

    template <class Payload>
    static PublishedEvent of(const Event<Payload>& event, const Payload& payload, std::string chatOnly = {}) {
        return {event.name, toText(toJson(payload)), std::move(chatOnly)};
    }
};

/// Listeners are added at start-up, before any thread publishes. They run on the publishing thread and must not block.
class EventBus {
public:
    using Listener = std::function<void(const PublishedEvent&)>;

    void listen(Listener listener) { m_listeners.push_back(std::move(listener)); }

    void publish(const PublishedEvent& event) const {
        for (const auto& listener : m_listeners) {
            listener(event);
        }
    }

private:
    std::vector<Listener> m_listeners;
};

} // namespace bazilion
