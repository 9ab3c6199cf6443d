#pragma once

#include "core/base/file_descriptor.h"

#include <poll.h>

#include <chrono>
#include <span>
#include <stop_token>

namespace bazilion {

using Deadline = std::chrono::steady_clock::time_point;

inline Deadline deadlineAfter(std::chrono::milliseconds duration) {
    return std::chrono::steady_clock::now() + duration;
}

/// A descriptor that becomes readable when any thread says so.
class Wakeup {
public:
    Wakeup();

    int descriptor() const { return m_event.get(); }
    void signal() const;
    void clear() const;

private:
    FileDescriptor m_event;
};

enum class WaitResult { Ready, TimedOut, Stopped };

/// `poll`, with a stop token and a deadline. Fills in each `revents`.
WaitResult waitFor(std::span<pollfd> watched, Deadline deadline, std::stop_token stop);

} // namespace bazilion
