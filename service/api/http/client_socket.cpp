#include "service/api/http/client_socket.h"

#include <sys/socket.h>

#include <array>

namespace bazilion::rest {
namespace {

constexpr std::chrono::seconds readPatience{10};
constexpr std::size_t slowestBytesPerSecond = 32 * 1024;
constexpr std::chrono::seconds writePatience{30};
constexpr std::chrono::seconds lingering{2};

bool wouldBlock() {
    return errno == EAGAIN || errno == EINTR;
}

} // namespace

void ClientSocket::allow(std::size_t bytes) {
    m_allowed = bytes;
    m_deadline = deadlineAfter(readPatience + std::chrono::seconds(bytes / slowestBytesPerSecond));
}

ssize_t ClientSocket::read(std::span<char> into) {
    m_overLimit = m_allowed == 0;
    if (m_overLimit || (m_taken == m_buffer.size() && !refill())) {
        return -1;
    }
    const auto count = m_buffer.copy(into.data(), std::min(into.size(), m_allowed), m_taken);
    m_taken += count;
    m_allowed -= count;
    return static_cast<ssize_t>(count);
}

bool ClientSocket::refill() {
    std::array<char, 32 * 1024> bytes;
    while (await(POLLIN, m_deadline)) {
        const auto count = ::recv(m_descriptor, bytes.data(), bytes.size(), 0);
        if (count > 0) {
            m_buffer.assign(bytes.data(), static_cast<std::size_t>(count));
            m_taken = 0;
            return true;
        }
        if (count == 0 || !wouldBlock()) {
            break;
        }
    }
    return false;
}

bool ClientSocket::write(std::string_view bytes) {
    while (!bytes.empty()) {
        if (const auto count = ::send(m_descriptor, bytes.data(), bytes.size(), MSG_NOSIGNAL); count >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(count));
        } else if (!wouldBlock() || !await(POLLOUT, deadlineAfter(writePatience))) {
            return false;
        }
    }
    return true;
}

bool ClientSocket::wait(const Wakeup* news, Deadline deadline) {
    // The request is complete, so its socket becomes readable only when the client hangs up.
    std::array<pollfd, 2> watched{{{m_descriptor, POLLIN, 0}, {news != nullptr ? news->descriptor() : -1, POLLIN, 0}}};
    return waitFor(watched, deadline, m_stop) != WaitResult::Stopped && watched[0].revents == 0;
}

void ClientSocket::finish() {
    ::shutdown(m_descriptor, SHUT_WR);
    m_deadline = deadlineAfter(lingering);
    while (refill()) {
    }
}

bool ClientSocket::await(short events, Deadline deadline) {
    pollfd watched{m_descriptor, events, 0};
    return waitFor({&watched, 1}, deadline, m_stop) == WaitResult::Ready;
}

} // namespace bazilion::rest
