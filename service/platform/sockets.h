#pragma once

#include "core/base/result.h"
#include "service/platform/wakeup.h"

class QHostAddress;

// Blocking TCP for threads that have no event loop.
namespace bazilion {

struct LoopbackListener {
    /// On 127.0.0.1. Port 0 takes a free one.
    static Result<LoopbackListener> open(std::uint16_t port = 0);

    /// No descriptor after the deadline or a stop.
    FileDescriptor accept(Deadline deadline, std::stop_token stop) const;

    FileDescriptor socket;
    std::uint16_t port = 0;
};

/// The error's message is the cause alone.
Result<FileDescriptor> connectTo(const QHostAddress& address, std::uint16_t port, Deadline deadline,
                                 std::stop_token stop);

/// At most `maxBytes`. Empty at the end of the stream, after the deadline, and at a stop.
std::string receiveSome(int socket, std::size_t maxBytes, Deadline deadline, std::stop_token stop);
bool sendAll(int socket, std::string_view bytes, std::stop_token stop);

/// Passes bytes both ways until both have ended, one fails, or a stop.
void relay(int one, int other, std::stop_token stop);

} // namespace bazilion
