#include "service/platform/clock.h"

#include "service/platform/wakeup.h"

#include <sys/timerfd.h>

#include <algorithm>

namespace bazilion {

// The timer follows a suspend and a clock that is set forward. The deadline keeps a clock that is set back from
// stretching the wait, so this can return before `time`.
bool Clock::sleepUntil(Timestamp time, std::stop_token stop) {
    using namespace std::chrono;
    const auto length = std::min<Milliseconds>(time - now(), years(100));
    if (length > Milliseconds::zero()) {
        const FileDescriptor timer(::timerfd_create(CLOCK_REALTIME, TFD_CLOEXEC));
        const auto whole = floor<seconds>(time);
        const itimerspec alarm{.it_value = {whole.time_since_epoch().count(), nanoseconds(time - whole).count()}};
        ::timerfd_settime(timer.get(), TFD_TIMER_ABSTIME, &alarm, nullptr);
        pollfd watched{timer.get(), POLLIN, 0};
        waitFor({&watched, 1}, deadlineAfter(length), stop);
    }
    return !stop.stop_requested();
}

} // namespace bazilion
