#pragma once

#include "service/platform/wakeup.h"

#include <string>

namespace bazilion::rest {

/// An accepted, non-blocking socket. Every wait ends at `stop`, and what may be read is limited in bytes and in time.
class ClientSocket {
public:
    ClientSocket(int descriptor, std::stop_token stop) : m_descriptor(descriptor), m_stop(std::move(stop)) {}

    int descriptor() const { return m_descriptor; }
    const std::stop_token& stopToken() const { return m_stop; }

    /// Lets this much more be read, in the time that a slow line needs for it.
    void allow(std::size_t bytes);
    /// Whether a read has asked for more than that.
    bool isOverLimit() const { return m_overLimit; }
    /// As `recv`.
    ssize_t read(std::span<char> into);

    // As those of an `Outlet`.
    bool write(std::string_view bytes);
    bool wait(const Wakeup* news, Deadline deadline);

    /// Ends the reply. Closing with unread input would reset the connection, and the client might lose the reply.
    void finish();

private:
    bool await(short events, Deadline deadline);
    bool refill();

    int m_descriptor;
    std::stop_token m_stop;
    std::string m_buffer;
    std::size_t m_taken = 0;
    std::size_t m_allowed = 0;
    Deadline m_deadline;
    bool m_overLimit = false;
};

} // namespace bazilion::rest
