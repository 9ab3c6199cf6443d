#include "service/api/http/listener.h"

#include "service/api/http/exchange.h"

#include <sys/socket.h>

namespace bazilion::rest {
namespace {

constexpr std::size_t maxStrangers = 256;
constexpr int maxSignedIn = 256;

} // namespace

Result<std::unique_ptr<Listener>> Listener::open(int port, Admit admit) {
    auto socket = LoopbackListener::open(static_cast<std::uint16_t>(port));
    if (!socket) {
        return fail(socket.error().code, "{} Set BAZILION_HTTP_PORT to another port.", socket.error().message);
    }
    return std::unique_ptr<Listener>(new Listener(std::move(*socket), std::move(admit)));
}

Listener::Listener(LoopbackListener socket, Admit admit) : m_socket(std::move(socket)), m_admit(std::move(admit)) {
    m_workers.post([this](std::stop_token stop) { accept(stop); });
}

void Listener::accept(std::stop_token stop) {
    while (auto accepted = m_socket.accept(Deadline::max(), stop)) {
        const auto client = std::make_shared<FileDescriptor>(std::move(accepted));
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
