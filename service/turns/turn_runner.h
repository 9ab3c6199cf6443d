#pragma once

#include "service/platform/worker_pool.h"
#include "service/turns/turn.h"

namespace bazilion {

/// Starts a thread for each input that may run. It sleeps until an event says that there may be one.
class TurnRunner {
public:
    /// Listens on the bus, so it is made before anything is published.
    TurnRunner(Services& services, EventBus& events);
    ~TurnRunner() { stop(); }

    void start();
    /// Interrupts the running turns and waits for them.
    void stop();

    /// False when the Agent has no running turn.
    bool cancel(const std::string& agentId);
    /// For an Agent that gets no more turns. Returns once its last has ended.
    void cancelAndWait(const std::string& agentId);
    /// Waits until no turn runs, and starts none from then on. False after a stop.
    bool closeWhenIdle(std::stop_token stop);

private:
    void wake(bool retryParked);
    void serve(std::stop_token stop);
    Status launchWaiting(bool retryParked);
    void launch(OpenTurn open);

    Services& m_services;

    std::mutex m_wakeMutex; ///< Taken on the database thread, so never held across a database call.
    std::condition_variable_any m_wake;
    bool m_hasNews = true;
    bool m_retryParked = false;
    std::atomic<int> m_configurationChanges = 0;

    std::mutex m_turnsMutex; ///< Held across a claim, so that a turn which clients have heard of can be cancelled.
    std::map<std::string, std::shared_ptr<Turn>> m_turns;
    std::condition_variable_any m_turnLeft;
    bool m_isClosed = false;
    bool m_isStarting = true; ///< A start tries parked inputs again, since the environment may have changed.

    WorkerPool m_threads;
    std::jthread m_thread;
};

} // namespace bazilion
