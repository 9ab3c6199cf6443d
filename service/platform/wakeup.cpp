#include "service/platform/wakeup.h"

#include <sys/eventfd.h>

#include <algorithm>
#include <optional>
#include <vector>

namespace bazilion {

Wakeup::Wakeup() : m_event(::eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {}

void Wakeup::signal() const {
    ::eventfd_write(m_event.get(), 1);
}

void Wakeup::clear() const {
    eventfd_t ignored = 0;
    ::eventfd_read(m_event.get(), &ignored);
}

WaitResult waitFor(std::span<pollfd> watched, Deadline deadline, std::stop_token stop) {
    using namespace std::chrono;
    thread_local std::optional<Wakeup> stopped;
    if (!stopped || stopped->descriptor() < 0) {
        stopped.emplace();
    }
    stopped->clear();
    const std::stop_callback onStop(stop, [wakeup = &*stopped] { wakeup->signal(); });
    std::vector<pollfd> all(watched.begin(), watched.end());
    all.push_back({stopped->descriptor(), POLLIN, 0});
    // With no descriptor to spare, a stop can only be looked for.
    const milliseconds longestPoll = stopped->descriptor() < 0 ? milliseconds(200) : hours(24);
    while (!stop.stop_requested()) {
        const auto left = std::min(ceil<milliseconds>(deadline - steady_clock::now()), longestPoll);
        if (left <= milliseconds::zero()) {
            return WaitResult::TimedOut;
        }
        if (::poll(all.data(), all.size(), static_cast<int>(left.count())) > 0 && all.back().revents == 0) {
            std::copy_n(all.begin(), watched.size(), watched.begin());
            return WaitResult::Ready;
        }
    }
    return WaitResult::Stopped;
}

} // namespace bazilion
