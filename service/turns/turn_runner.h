#pragma once

#include "service/platform/worker_pool.h"
#include "service/turns/fault_watch.h"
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
    /// Waits until no turn runs. Unless `check` then fails, it starts none from then on. False after a stop.
    Result<bool> closeWhenIdle(std::stop_token stop, Status (*check)());

private:
    /// Which parked inputs get another try. `Unasked` leaves those that only the person may start again.
    enum class Retry { None, Unasked, All };

    void wake(Retry retry);
    void serve(std::stop_token stop);
    Status launchWaiting(Retry retry);
    void launch(OpenTurn open, int changes);
    /// The fault that parks this turn's input, if it is one that passes and can be seen now.
    std::optional<FaultWatch::Fault> passingFault(const OpenTurn& turn, ErrorCode code, std::stop_token stop);

    Services& m_services;

    std::mutex m_wakeMutex; ///< Taken on the database thread, so never held across a database call.
    std::condition_variable_any m_wake;
    bool m_hasNews = true;
    Retry m_retry = Retry::Unasked; ///< At a start, since the environment may have changed.
    std::atomic<int> m_configurationChanges = 0;

    std::mutex m_turnsMutex; ///< Held across a claim, so that a turn which clients have heard of can be cancelled.
    std::map<std::string, std::shared_ptr<Turn>> m_turns;
    std::condition_variable_any m_turnLeft;
    bool m_isClosed = false;
    FaultWatch m_faults{[this] { wake(Retry::Unasked); }};

    WorkerPool m_threads;
    std::jthread m_thread;
};

} // namespace bazilion
