#pragma once

#include "service/platform/worker_pool.h"

#include <set>
#include <string>

namespace bazilion {

/// Waits out the faults that pass by themselves and tell nobody: a full disk, a Docker engine that is away.
class FaultWatch {
public:
    struct Fault {
        std::string name;
        std::function<bool(std::stop_token)> isOver;
    };

    explicit FaultWatch(std::function<void()> passed) : m_passed(std::move(passed)) {}

    /// Looks after a pause that grows to a minute, until the fault is over. Then `passed` is called, on another thread.
    /// A fault of that name is watched only once.
    void watch(Fault fault);
    void stop() { m_threads.stop(); }

private:
    const std::function<void()> m_passed;
    std::mutex m_mutex;
    std::set<std::string> m_watched;
    WorkerPool m_threads;
};

} // namespace bazilion
