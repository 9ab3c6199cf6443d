#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace bazilion {

/// Runs blocking tasks, each at once: it grows when every worker is busy, and shrinks to two sleeping ones.
class WorkerPool {
public:
    using Task = std::function<void(std::stop_token)>;

    ~WorkerPool() { stop(); }

    /// A task posted after `stop` is dropped.
    void post(Task task);
    /// Asks the tasks to stop, and waits for every one that was posted.
    void stop();

private:
    void work();

    std::mutex m_mutex;
    std::condition_variable m_wake;
    std::stop_source m_stop;
    std::deque<Task> m_tasks;
    std::size_t m_sleeping = 0;
    std::vector<std::jthread> m_workers;
    std::vector<std::thread::id> m_ended;
};

} // namespace bazilion
