#pragma once

#include "service/api/connection.h"

#include <QLocalServer>

namespace bazilion {

/// JSON-RPC on the home's socket, for this user alone. It lives on the main thread.
class SocketServer {
public:
    /// Listens on the bus, so it is made before anything is published.
    SocketServer(Connection::Context context, Audience& audience, EventBus& events);

    Status listen(const Path& home);
    void stopListening();
    /// Sends what the clients can take without waiting, and drops them.
    void closeConnections();

private:
    void accept();

    Connection::Context m_context;
    Audience& m_audience;
    QLocalServer m_server;
    std::map<QLocalSocket*, std::shared_ptr<Connection>> m_connections;
};

} // namespace bazilion
