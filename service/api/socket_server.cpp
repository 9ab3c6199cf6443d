#include "service/api/socket_server.h"

#include "core/client/home.h"
#include "core/protocol/wire.h"
#include "service/platform/home_socket.h"
#include "service/platform/log.h"
#include "service/platform/service_process.h"

#include <QLocalSocket>
#include <QTimer>

#include <sys/socket.h>

namespace bazilion {

SocketServer::SocketServer(Connection::Context context, Audience& audience, EventBus& events)
    : m_context(context), m_audience(audience) {
    events.listen([this](const PublishedEvent& event) {
        // A chat that nobody follows must not wake the main thread for each piece of its text.
        if (!event.chatOnly.empty() && !m_audience.anyoneWants(event)) {
            return;
        }
        m_context.main.post([this, event] {
            for (const auto& [socket, connection] : m_connections) {
                connection->deliver(event);
            }
        });
    });
}

Status SocketServer::listen(const Path& home) {
    m_listener = TRY(listenInHome(home));
    m_home = home;
    m_incoming = std::make_unique<QSocketNotifier>(m_listener.get(), QSocketNotifier::Read);
    QObject::connect(m_incoming.get(), &QSocketNotifier::activated, m_incoming.get(), [this] { accept(); });
    return {};
}

void SocketServer::stopListening() {
    if (std::exchange(m_incoming, nullptr)) {
        m_listener.reset();
        ::unlink(SocketAddress(m_home).name().c_str());
    }
}

void SocketServer::closeConnections() {
    for (const auto& [socket, connection] : std::exchange(m_connections, {})) {
        connection->flush();
    }
}

void SocketServer::accept() {
    if (FileDescriptor client(::accept4(m_listener.get(), nullptr, nullptr, SOCK_CLOEXEC | SOCK_NONBLOCK)); client) {
        admit(std::move(client));
    } else if (errno != EAGAIN) {
        // Out of descriptors. The client waits, and the socket stays readable meanwhile.
        m_incoming->setEnabled(false);
        QTimer::singleShot(100, m_incoming.get(), [this] { m_incoming->setEnabled(true); });
    }
}

void SocketServer::admit(FileDescriptor client) {
    if (!peerIsThisUser(client.get())) {
        logWarning("Refused a connection from another user");
        return;
    }
    if (m_connections.size() >= connectionsThatFit()) {
        const auto refusal = fail(ErrorCode::LimitExceeded,
                                  "The service has {} clients, which is all that its limit on open files allows. Close "
                                  "some, or raise that limit (ulimit -n) and restart the service.",
                                  m_connections.size());
        writeAll(client.get(), wire::errorLine(nullptr, refusal.error()));
        ::shutdown(client.get(), SHUT_WR);
        constexpr std::size_t keptOpen = 16;
        m_refused.push_front(std::move(client));
        m_refused.resize(std::min(m_refused.size(), keptOpen));
        return;
    }
    auto* socket = new QLocalSocket;
    socket->setSocketDescriptor(client.release());
    // Later, because the socket may say so from within a call of its own Connection.
    const auto closed = [this, socket] { m_context.main.post([this, socket] { m_connections.erase(socket); }); };
    m_connections[socket] = std::make_shared<Connection>(socket, m_context, m_audience.join(), closed);
}

} // namespace bazilion
