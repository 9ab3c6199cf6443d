#include "service/turns/timekeeper.h"

#include "service/domain/approvals/approvals.h"
#include "service/domain/lifecycle/decisions.h"
#include "service/domain/triggers/occurrences.h"
#include "service/domain/usage/budgets.h"
#include "service/platform/log.h"

namespace bazilion {

void Timekeeper::start() {
    m_thread = std::jthread([this](std::stop_token stop) {
        while (!stop.stop_requested()) {
            // Teams: the triggers of an archived Agent rest.
            ChangeSignals::Watch watch(m_changes,
                                       {Resource::Approvals, Resource::Triggers, Resource::Teams, Resource::Budgets});
            watch.sleepUntil(m_clock, doWhatIsDue(), stop);
        }
    });
}

Timestamp Timekeeper::doWhatIsDue() {
    using NextTime = Result<std::optional<Timestamp>>;
    const auto orRetry = [this](const NextTime& next) -> Timestamp {
        if (!next) {
            logWarning("What is due has to wait: {}", next.error().message);
            return m_clock.now() + std::chrono::minutes(1);
        }
        return next->value_or(m_clock.now() + std::chrono::years(1));
    };
    const auto expiry = orRetry(m_database.cleanUp([](Transaction& tx) -> NextTime {
        TRY(decisions::expireOverdue(tx));
        return approvals::nextExpiry(tx);
    }));
    const auto firing = orRetry(m_database.write([this](Transaction& tx) -> NextTime {
        TRY(tx.now < std::exchange(m_lastLook, tx.now) ? triggers::rewind(tx) : Status());
        return triggers::fireDue(tx);
    }));
    const auto newDay = orRetry(m_database.write([this](Transaction& tx) { return budgets::followDay(tx, m_day); }));
    return std::min({expiry, firing, newDay});
}

} // namespace bazilion
