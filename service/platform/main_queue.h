#pragma once

#include "service/platform/wakeup.h"

#include <QSocketNotifier>

#include <functional>
#include <mutex>
#include <vector>

namespace bazilion {

/// Hands work to the thread that made this object, in order. ThreadSanitizer can follow it, unlike Qt's queue.
class MainQueue {
public:
    MainQueue();

    void post(std::function<void()> task);
    /// Runs what is waiting. The event loop calls it; so does the shutdown, once that loop has ended.
    void drain();

private:
    std::mutex m_mutex;
    std::vector<std::function<void()>> m_tasks;
    Wakeup m_wakeup;
    QSocketNotifier m_notifier;
};

} // namespace bazilion
