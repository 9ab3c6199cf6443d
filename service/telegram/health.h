#pragma once

#include "core/protocol/telegram.h"
#include "service/store/event_bus.h"

#include <condition_variable>
#include <stop_token>

namespace bazilion::telegram {

/// How the connection stands. It tells clients of each change. Thread-safe.
class Health {
public:
    explicit Health(const EventBus& events) : m_events(events) {}

    /// Does nothing once `connection` has been stopped, since its successor reports now.
    void report(TelegramState state, std::optional<std::string> problem = {}, const std::stop_token& connection = {});
    void reportSending(std::optional<std::string> problem);

    /// With the state and the two problems alone.
    TelegramStatus now() const;
    /// The same, once the state is no longer `Connecting`, or after a minute.
    TelegramStatus settled(std::stop_token stop);

private:
    void announceChange();

    const EventBus& m_events;
    mutable std::mutex m_mutex;
    std::condition_variable_any m_changed;
    TelegramStatus m_status;
};

} // namespace bazilion::telegram
