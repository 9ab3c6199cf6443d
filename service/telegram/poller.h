#pragma once

#include "service/telegram/health.h"
#include "service/telegram/reception.h"

namespace bazilion::telegram {

/// Asks for updates, one long poll at a time. A poll confirms only what has been committed.
class Poller {
public:
    Poller(Services& services, TurnRunner& turns, BotApi& api, Health& health, std::stop_token stop)
        : m_services(services), m_api(api), m_health(health), m_reception(services, turns, api),
          m_stop(std::move(stop)) {}

    // Both try again after a failure, until they are stopped or the token is rejected.

    /// Finds out whose token it is. True once that is stored.
    bool greet();
    void run();

private:
    /// Each returns whether to go on.
    bool waitAfter(const ApiFailure& failure);
    bool waitAfter(const Error& error);
    Status handle(const std::vector<Incoming>& updates);

    Services& m_services;
    BotApi& m_api;
    Health& m_health;
    Reception m_reception;
    const std::stop_token m_stop;
    Backoff m_backoff;
    std::int64_t m_albumEnd = 0; ///< Where an album ended, at the last look.
};

} // namespace bazilion::telegram
