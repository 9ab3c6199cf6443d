#include "service/turns/fault_watch.h"

#include "service/platform/wakeup.h"

namespace bazilion {

void FaultWatch::watch(Fault fault) {
    if (const std::lock_guard lock(m_mutex); !m_watched.insert(fault.name).second) {
        return;
    }
    m_threads.post([this, fault = std::move(fault)](std::stop_token stop) {
        using namespace std::chrono_literals;
        std::chrono::milliseconds pause = 500ms;
        while (waitFor({}, deadlineAfter(pause), stop) == WaitResult::TimedOut && !fault.isOver(stop)) {
            pause = std::min<std::chrono::milliseconds>(2 * pause, 1min);
        }
        {
            const std::lock_guard lock(m_mutex);
            m_watched.erase(fault.name);
        }
        if (!stop.stop_requested()) {
            m_passed();
        }
    });
}

} // namespace bazilion
