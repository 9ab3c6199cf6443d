#include "service/turns/command_desk.h"

#include <algorithm>

namespace bazilion {

std::optional<CommandDecision> CommandDesk::ask(const CommandRequest& request, const std::function<void()>& posted,
                                                std::stop_token stop) {
    std::stop_source wake;
    const std::stop_callback onStop(stop, [&] { wake.request_stop(); });
    std::unique_lock lock(m_mutex);
    const auto waiting = m_waiting.insert(m_waiting.end(), {request, std::nullopt, wake});
    lock.unlock();
    posted();
    m_clock.sleepUntil(request.expiresAt, wake.get_token());
    lock.lock();
    const auto decision = waiting->decision;
    m_waiting.erase(waiting);
    return stop.stop_requested() ? std::nullopt : decision;
}

std::vector<CommandRequest> CommandDesk::list() {
    const std::lock_guard lock(m_mutex);
    std::vector<CommandRequest> requests;
    for (const auto& waiting : m_waiting) {
        if (!waiting.wake.stop_requested()) {
            requests.push_back(waiting.request);
        }
    }
    return requests;
}

Status CommandDesk::decide(const DecideCommandParams& params) {
    const std::lock_guard lock(m_mutex);
    const auto waiting = std::ranges::find(m_waiting, params.id, [](const Waiting& each) { return each.request.id; });
    if (waiting == m_waiting.end() || waiting->wake.stop_requested()) {
        return fail(ErrorCode::Conflict, "No command waits under that id: it was decided, it expired, or its turn "
                                         "ended. See those that wait with: bazilion command list");
    }
    waiting->decision = params.decision;
    waiting->wake.request_stop();
    return {};
}

} // namespace bazilion
