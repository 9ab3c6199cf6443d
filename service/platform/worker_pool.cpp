#include "service/platform/worker_pool.h"

#include <algorithm>
#include <utility>

namespace bazilion {

void WorkerPool::post(Task task) {
    const std::lock_guard lock(m_mutex);
    if (m_stop.stop_requested()) {
        return;
    }
    for (const auto id : std::exchange(m_ended, {})) {
        m_workers.erase(std::ranges::find(m_workers, id, &std::jthread::get_id));
    }
    m_tasks.push_back(std::move(task));
    if (m_tasks.size() > m_sleeping) {
        m_workers.emplace_back([this] { work(); });
    } else {
        m_wake.notify_one();
    }
}

void WorkerPool::stop() {
    m_stop.request_stop();
    std::vector<std::jthread> workers;
    const std::lock_guard lock(m_mutex);
    workers.swap(m_workers);
    m_wake.notify_all();
}

void WorkerPool::work() {
    constexpr std::size_t keptAsleep = 2;
    std::unique_lock lock(m_mutex);
    while (!m_tasks.empty() || (!m_stop.stop_requested() && m_sleeping < keptAsleep)) {
        if (m_tasks.empty()) {
            ++m_sleeping;
            m_wake.wait(lock);
            --m_sleeping;
            continue;
        }
        auto task = std::move(m_tasks.front());
        m_tasks.pop_front();
        lock.unlock();
        task(m_stop.get_token());
        task = nullptr;
        lock.lock();
    }
    m_ended.push_back(std::this_thread::get_id());
}

} // namespace bazilion
