#include "service/api/socket_server.h"

#include "service/platform/log.h"
#include "service/platform/service_process.h"

#include <QLocalSocket>

namespace bazilion {

SocketServer::SocketServer(Connection::Context context, Audience& audience, EventBus& events)
    : m_context(context), m_audience(audience) {
    QObject::connect(&m_server, &QLocalServer::newConnection, &m_server, [this] { accept(); });
    events.listen([this](const PublishedEvent& event) {
        m_context.main.post([this, event] {
            for (const auto& [socket, connection] : m_connections) {
                connection->deliver(event);
            }
        });
    });
}

Status SocketServer::listen(const Path& home) {
    auto listener = TRY(listenInHome(home));
    if (!m_server.listen(listener.get())) {
        return fail(ErrorCode::Unavailable, "Cannot listen in {}: {}", home.string(),
                    m_server.errorString().toStdString());
    }
    listener.release();
    return {};
}

void SocketServer::stopListening() {
    m_server.close();
}

void SocketServer::closeConnections() {
    for (const auto& [socket, connection] : std::exchange(m_connections, {})) {
        connection->flush();
    }
}

void SocketServer::accept() {
    while (auto* socket = m_server.nextPendingConnection()) {
        if (!peerIsThisUser(static_cast<int>(socket->socketDescriptor()))) {
            logWarning("Refused a connection from another user");
            socket->abort();
            socket->deleteLater();
            continue;
        }
        // Later, because the socket may say so from within a call of its own Connection.
        const auto closed = [this, socket] { m_context.main.post([this, socket] { m_connections.erase(socket); }); };
        m_connections[socket] = std::make_shared<Connection>(socket, m_context, m_audience.join(), closed);
    }
}

} // namespace bazilion
