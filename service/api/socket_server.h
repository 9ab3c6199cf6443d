#pragma once

#include "service/api/connection.h"
#include "service/platform/files.h"

#include <QSocketNotifier>

#include <deque>

namespace bazilion {

/// JSON-RPC on the home's socket, for this user alone. It lives on the main thread.
class SocketServer {
public:
    /// Listens on the bus, so it is made before anything is published.
    SocketServer(Connection::Context context, Audience& audience, EventBus& events);

    ~SocketServer() { stopListening(); }

    Status listen(const Path& home);
    void stopListening();
    /// Sends what the clients can take without waiting, and drops them.
    void closeConnections();

private:
    void accept();
    void admit(FileDescriptor client);

    Connection::Context m_context;
    Audience& m_audience;
    // Not a QLocalServer, which stops listening for good when the process is out of descriptors.
    Path m_home;
    FileDescriptor m_listener;
    std::unique_ptr<QSocketNotifier> m_incoming;
    std::map<QLocalSocket*, std::shared_ptr<Connection>> m_connections;
    /// The last few stay open, since a client whose first write fails would not read why.
    std::deque<FileDescriptor> m_refused;
};

} // namespace bazilion
