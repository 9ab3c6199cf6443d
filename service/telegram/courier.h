#pragma once

#include "service/domain/telegram/outbox.h"
#include "service/telegram/bot_api.h"
#include "service/telegram/health.h"
#include "service/turns/services.h"

#include <future>

namespace bazilion::telegram {

/// Wakes the courier. Thread-safe.
class Bell {
public:
    void ring();
    /// Requests a stop at the next ring. Taken before its owner reads the store, so that no change is missed.
    std::stop_source arm();

    std::atomic<bool> attentionChanged = false;

private:
    std::mutex m_mutex;
    std::stop_source m_armed;
};

/// Empties the outbox on a thread of its own, one call at a time, and shows that an Agent is at work.
class Courier {
public:
    Courier(Services& services, BotApi& api, Health& health, Bell& bell);
    /// A call that is under way gets a few seconds, since its outcome would otherwise be unknown.
    ~Courier();

private:
    void run(std::stop_token stop);
    Result<std::optional<outbox::Entry>> takeNext();
    /// Returns why the next call should wait, if it should.
    std::optional<ApiFailure> deliver(const outbox::Entry& entry, std::stop_token stop);
    ApiResult<Json> send(const Parcel& parcel);
    /// Returns when to do it again.
    Timestamp showTyping(std::stop_token stop);

    Services& m_services;
    BotApi& m_api;
    Health& m_health;
    Bell& m_bell;
    Timestamp m_typingEnds;
    int m_serverErrors = 0; ///< In a row.
    std::stop_source m_abort;
    std::promise<void> m_ended;
    std::jthread m_thread;
};

} // namespace bazilion::telegram
