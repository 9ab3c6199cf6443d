#include "service/telegram/health.h"

#include "core/protocol/service.h"
#include "service/platform/log.h"

namespace bazilion::telegram {

void Health::report(TelegramState state, std::optional<std::string> problem, const std::stop_token& connection) {
    {
        const std::lock_guard lock(m_mutex);
        if (connection.stop_requested() || (m_status.state == state && m_status.problem == problem)) {
            return;
        }
        if (std::exchange(m_status.state, state) != state) {
            logInfo("Telegram: {}. {}", nameOf(state), problem.value_or(""));
        }
        m_status.problem = std::move(problem);
    }
    announceChange();
}

void Health::reportSending(std::optional<std::string> problem) {
    {
        const std::lock_guard lock(m_mutex);
        if (m_status.sendProblem == problem) {
            return;
        }
        m_status.sendProblem = std::move(problem);
    }
    announceChange();
}

TelegramStatus Health::now() const {
    const std::lock_guard lock(m_mutex);
    return m_status;
}

TelegramStatus Health::settled(std::stop_token stop) {
    std::unique_lock lock(m_mutex);
    m_changed.wait_for(lock, stop, std::chrono::minutes(1),
                       [this] { return m_status.state != TelegramState::Connecting; });
    return m_status;
}

void Health::announceChange() {
    m_changed.notify_all();
    m_events.publish(PublishedEvent::of(event::changed, {Resource::Telegram}));
}

} // namespace bazilion::telegram
