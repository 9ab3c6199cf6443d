#include "service/platform/main_queue.h"

namespace bazilion {

MainQueue::MainQueue() : m_notifier(m_wakeup.descriptor(), QSocketNotifier::Read) {
    QObject::connect(&m_notifier, &QSocketNotifier::activated, &m_notifier, [this] { drain(); });
}

void MainQueue::post(std::function<void()> task) {
    const std::lock_guard lock(m_mutex);
    m_tasks.push_back(std::move(task));
    if (m_tasks.size() == 1) {
        m_wakeup.signal();
    }
}

void MainQueue::drain() {
    std::vector<std::function<void()>> tasks;
    {
        const std::lock_guard lock(m_mutex);
        m_wakeup.clear();
        tasks.swap(m_tasks);
    }
    for (const auto& task : tasks) {
        task();
    }
}

} // namespace bazilion
