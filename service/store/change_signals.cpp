#include "service/store/change_signals.h"

namespace bazilion {

ChangeSignals::ChangeSignals(EventBus& events) {
    events.listen([this](const PublishedEvent& published) {
        const auto change = changeIn(published);
        if (!change) {
            return;
        }
        const std::lock_guard lock(m_mutex);
        for (auto* watch : m_watches) {
            if (std::ranges::count(watch->m_resources, change->resource) > 0) {
                watch->m_fired.request_stop();
            }
        }
    });
}

ChangeSignals::Watch::Watch(ChangeSignals& owner, std::vector<Resource> resources)
    : m_signals(owner), m_resources(std::move(resources)) {
    const std::lock_guard lock(m_signals.m_mutex);
    m_signals.m_watches.push_back(this);
}

ChangeSignals::Watch::~Watch() {
    const std::lock_guard lock(m_signals.m_mutex);
    m_signals.m_watches.remove(this);
}

void ChangeSignals::Watch::sleepUntil(Clock& clock, Timestamp time, std::stop_token stop) {
    const std::stop_callback onStop(stop, [this] { m_fired.request_stop(); });
    clock.sleepUntil(time, m_fired.get_token());
}

} // namespace bazilion
