#include "service/turns/approval_expiry.h"

#include "service/domain/approvals/approvals.h"
#include "service/domain/lifecycle/decisions.h"
#include "service/platform/log.h"

namespace bazilion {

ApprovalExpiry::ApprovalExpiry(Database& database, Clock& clock, EventBus& events)
    : m_database(database), m_clock(clock) {
    events.listen([this](const PublishedEvent& published) {
        if (const auto change = changeIn(published); change && change->resource == Resource::Approvals) {
            const std::lock_guard lock(m_mutex);
            m_changed.request_stop();
        }
    });
}

void ApprovalExpiry::start() {
    m_thread = std::jthread([this](std::stop_token stop) {
        while (!stop.stop_requested()) {
            std::stop_source changed;
            {
                const std::lock_guard lock(m_mutex);
                m_changed = changed;
            }
            const std::stop_callback onStop(stop, [&] { changed.request_stop(); });
            m_clock.sleepUntil(expireOverdue(), changed.get_token());
        }
    });
}

Timestamp ApprovalExpiry::expireOverdue() {
    const auto next = m_database.cleanUp([](Transaction& tx) -> Result<std::optional<Timestamp>> {
        TRY(decisions::expireOverdue(tx));
        return approvals::nextExpiry(tx);
    });
    if (!next) {
        logWarning("Approvals cannot be expired yet: {}", next.error().message);
        return m_clock.now() + std::chrono::minutes(1);
    }
    return next->value_or(m_clock.now() + std::chrono::years(1));
}

} // namespace bazilion
