#pragma once

#include "service/telegram/courier.h"
#include "service/turns/turn_runner.h"

namespace bazilion::telegram {

/// Keeps one connection to the bot that the settings name. Without a token, or while it is paused, it has no thread.
class Bot {
public:
    /// Listens on the bus, so it is made before anything is published.
    Bot(Services& services, TurnRunner& turns, EventBus& events);
    ~Bot() { stop(); }

    Status start();
    void stop();

    /// Closes the connection, and opens another if the settings and the pause allow it. It does not block.
    void reconnect();

    Result<TelegramStatus> status();
    /// Waits for a connection that is being made.
    Result<TelegramPairing> pair(std::stop_token stop);

private:
    void serve();
    Status connect(std::stop_token stop);

    Services& m_services;
    TurnRunner& m_turns;
    Health m_health;
    Bell m_bell;

    std::mutex m_mutex; ///< Taken on the database thread, so never held across a database call.
    std::stop_source m_connection;
    bool m_hasNews = false;
    bool m_isServing = false;
    bool m_isStopped = false;
    std::jthread m_thread;
};

} // namespace bazilion::telegram
