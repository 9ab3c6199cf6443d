#include "service/tools/mail/mail_signals.h"

#include "service/store/database.h"

namespace bazilion {

MailSignals::MailSignals(EventBus& events) {
    events.listen([this](const PublishedEvent& published) {
        const auto change = changeIn(published);
        if (!change || change->resource != Resource::Mail || !change->id) {
            return;
        }
        const std::lock_guard lock(m_mutex);
        m_news.insert(*change->id);
        if (const auto watch = m_watches.find(*change->id); watch != m_watches.end()) {
            watch->second->m_fired.request_stop();
        }
    });
}

bool MailSignals::takeNews(const std::string& agentId) {
    const std::lock_guard lock(m_mutex);
    return m_news.erase(agentId) > 0;
}

MailSignals::Watch::Watch(MailSignals& owner, std::string agentId) : m_signals(owner), m_agentId(std::move(agentId)) {
    const std::lock_guard lock(m_signals.m_mutex);
    m_signals.m_watches[m_agentId] = this;
}

MailSignals::Watch::~Watch() {
    const std::lock_guard lock(m_signals.m_mutex);
    m_signals.m_watches.erase(m_agentId);
}

void MailSignals::Watch::waitOn(const std::string& peerId) {
    const std::lock_guard lock(m_signals.m_mutex);
    m_peerId = peerId;
    std::vector<Watch*> ring;
    // One that has fired is about to look again, and may find its reply. A ring fires as it closes, so this ends.
    for (auto* watch = this; !watch->m_fired.stop_requested();) {
        ring.push_back(watch);
        const auto next = m_signals.m_watches.find(watch->m_peerId);
        if (next == m_signals.m_watches.end()) {
            return;
        }
        if (watch = next->second; watch == this) {
            for (auto* each : ring) {
                each->m_deadlocked = true;
                each->m_fired.request_stop();
            }
        }
    }
}

bool MailSignals::Watch::isDeadlocked() const {
    const std::lock_guard lock(m_signals.m_mutex);
    return m_deadlocked;
}

} // namespace bazilion
