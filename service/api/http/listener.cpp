#include "service/api/http/listener.h"

#include "service/api/http/exchange.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

namespace bazilion::rest {
namespace {

constexpr std::size_t maxStrangers = 256;
constexpr int maxSignedIn = 256;

void switchOn(int socket, int level, int option) {
    const int on = 1;
    ::setsockopt(socket, level, option, &on, sizeof on);
}

} // namespace

Result<std::unique_ptr<Listener>> Listener::open(int port, Admit admit) {
    FileDescriptor socket(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
    switchOn(socket.get(), SOL_SOCKET, SO_REUSEADDR);
    const sockaddr_in address{.sin_family = AF_INET,
                              .sin_port = htons(static_cast<std::uint16_t>(port)),
                              .sin_addr = {htonl(INADDR_LOOPBACK)}};
    if (::bind(socket.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0 ||
        ::listen(socket.get(), SOMAXCONN) != 0) {
        return fail(ErrorCode::Unavailable, "Cannot listen on port {}: {}. Set BAZILION_HTTP_PORT to another.", port,
                    std::generic_category().message(errno));
    }
    return std::unique_ptr<Listener>(new Listener(std::move(socket), std::move(admit)));
}

Listener::Listener(FileDescriptor socket, Admit admit) : m_socket(std::move(socket)), m_admit(std::move(admit)) {
    m_workers.post([this](std::stop_token stop) { accept(stop); });
}

void Listener::accept(std::stop_token stop) {
    pollfd watched{m_socket.get(), POLLIN, 0};
    while (waitFor({&watched, 1}, Deadline::max(), stop) == WaitResult::Ready) {
        const auto client =
            std::make_shared<FileDescriptor>(::accept4(m_socket.get(), nullptr, nullptr, SOCK_CLOEXEC | SOCK_NONBLOCK));
        if (!*client) {
            // Out of descriptors, perhaps, and the port stays readable meanwhile.
            waitFor({}, deadlineAfter(std::chrono::milliseconds(50)), stop);
            continue;
        }
        switchOn(client->get(), IPPROTO_TCP, TCP_NODELAY);
        const std::lock_guard lock(m_mutex);
        if (m_strangers.size() >= maxStrangers) {
            m_strangers.front().request_stop();
            m_strangers.pop_front();
        }
        m_workers.post([this, client, own = m_strangers.emplace_back()](std::stop_token shutdown) mutable {
            const std::stop_callback onShutdown(shutdown, [&] { own.request_stop(); });
            serve(client->get(), own);
        });
    }
}

void Listener::serve(int descriptor, const std::stop_source& stop) {
    bool counted = false;
    ClientSocket socket(descriptor, stop.get_token());
    serveRequest(socket, [&](const Request& head) -> Outcome<Admission> {
        auto admission = TRY(m_admit(head));
        if (admission.signedIn) {
            TRY(signIn(stop));
            counted = true;
        }
        return admission;
    });
    const std::lock_guard lock(m_mutex);
    std::erase(m_strangers, stop);
    m_signedIn -= counted ? 1 : 0;
}

Outcome<void> Listener::signIn(const std::stop_source& stranger) {
    const std::lock_guard lock(m_mutex);
    if (m_signedIn >= maxSignedIn) {
        return refuse(429, fail(ErrorCode::LimitExceeded,
                                "{} requests and streams are open, which is the limit. Close some.", maxSignedIn));
    }
    ++m_signedIn;
    std::erase(m_strangers, stranger);
    return {};
}

} // namespace bazilion::rest
