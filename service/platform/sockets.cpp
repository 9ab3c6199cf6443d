#include "service/platform/sockets.h"

#include <QHostAddress>

#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

#include <cstring>

namespace bazilion {
namespace {

constexpr int socketFlags = SOCK_CLOEXEC | SOCK_NONBLOCK;

bool awaitSocket(int socket, short events, Deadline deadline, std::stop_token stop) {
    std::array watched{pollfd{socket, events, 0}};
    return waitFor(watched, deadline, stop) == WaitResult::Ready;
}

void switchOn(const FileDescriptor& socket, int level, int option) {
    const int on = 1;
    ::setsockopt(socket.get(), level, option, &on, sizeof on);
}

/// One direction of a relay. It reads only once what it holds has been written.
struct Flow {
    pollfd wanted() const { return held.empty() ? pollfd{hasEnded ? -1 : from, POLLIN, 0} : pollfd{to, POLLOUT, 0}; }

    bool advance() {
        if (held.empty()) {
            std::array<char, 64 * 1024> buffer;
            const auto count = ::recv(from, buffer.data(), buffer.size(), 0);
            if (count <= 0) {
                hasEnded = count == 0;
                return hasEnded ? ::shutdown(to, SHUT_WR) == 0 : errno == EAGAIN;
            }
            held.assign(buffer.data(), static_cast<std::size_t>(count));
        }
        const auto count = ::send(to, held.data(), held.size(), MSG_NOSIGNAL);
        held.erase(0, static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
        return count >= 0 || errno == EAGAIN;
    }

    int from;
    int to;
    std::string held;
    bool hasEnded = false;
};

} // namespace

Result<LoopbackListener> LoopbackListener::open(std::uint16_t port) {
    FileDescriptor socket(::socket(AF_INET, SOCK_STREAM | socketFlags, 0));
    switchOn(socket, SOL_SOCKET, SO_REUSEADDR);
    sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto* general = reinterpret_cast<sockaddr*>(&address);
    if (::bind(socket.get(), general, size) != 0 || ::listen(socket.get(), SOMAXCONN) != 0 ||
        ::getsockname(socket.get(), general, &size) != 0) {
        return fail(ErrorCode::Unavailable, "Cannot listen on 127.0.0.1:{}: {}.", port, std::strerror(errno));
    }
    return LoopbackListener{std::move(socket), ntohs(address.sin_port)};
}

FileDescriptor LoopbackListener::accept(Deadline deadline, std::stop_token stop) const {
    while (awaitSocket(socket.get(), POLLIN, deadline, stop)) {
        if (FileDescriptor accepted(::accept4(socket.get(), nullptr, nullptr, socketFlags)); accepted) {
            switchOn(accepted, IPPROTO_TCP, TCP_NODELAY);
            return accepted;
        }
        if (errno == EMFILE || errno == ENFILE) {
            waitFor({}, std::min(deadline, deadlineAfter(Milliseconds(50))), stop);
        }
    }
    return {};
}

Result<FileDescriptor> connectTo(const QHostAddress& address, std::uint16_t port, Deadline deadline,
                                 std::stop_token stop) {
    const addrinfo hints{.ai_flags = AI_NUMERICHOST | AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
    addrinfo* found = nullptr;
    if (::getaddrinfo(qPrintable(address.toString()), std::to_string(port).c_str(), &hints, &found) != 0) {
        return fail(ErrorCode::InvalidInput, "it is no address");
    }
    FileDescriptor socket(::socket(found->ai_family, SOCK_STREAM | socketFlags, 0));
    int error = !socket || ::connect(socket.get(), found->ai_addr, found->ai_addrlen) != 0 ? errno : 0;
    ::freeaddrinfo(found);
    if (error == EINPROGRESS) {
        socklen_t size = sizeof error;
        error = ETIMEDOUT;
        if (awaitSocket(socket.get(), POLLOUT, deadline, stop)) {
            ::getsockopt(socket.get(), SOL_SOCKET, SO_ERROR, &error, &size);
        }
    }
    if (error != 0) {
        return fail(ErrorCode::Unavailable, "{}", std::strerror(error));
    }
    switchOn(socket, IPPROTO_TCP, TCP_NODELAY);
    return socket;
}

std::string receiveSome(int socket, std::size_t maxBytes, Deadline deadline, std::stop_token stop) {
    std::string bytes(maxBytes, '\0');
    while (awaitSocket(socket, POLLIN, deadline, stop)) {
        if (const auto count = ::recv(socket, bytes.data(), maxBytes, MSG_DONTWAIT); count >= 0 || errno != EAGAIN) {
            bytes.resize(static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
            return bytes;
        }
    }
    return {};
}

bool sendAll(int socket, std::string_view bytes, std::stop_token stop) {
    while (!bytes.empty()) {
        const auto count = ::send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
        if (count >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(count));
        } else if (errno != EAGAIN || !awaitSocket(socket, POLLOUT, Deadline::max(), stop)) {
            return false;
        }
    }
    return true;
}

void relay(int one, int other, std::stop_token stop) {
    Flow forth{one, other};
    Flow back{other, one};
    while (!forth.hasEnded || !back.hasEnded) {
        std::array watched{forth.wanted(), back.wanted()};
        if (waitFor(watched, Deadline::max(), stop) != WaitResult::Ready ||
            (watched[0].revents != 0 && !forth.advance()) || (watched[1].revents != 0 && !back.advance())) {
            return;
        }
    }
}

} // namespace bazilion
