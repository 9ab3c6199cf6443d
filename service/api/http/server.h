#pragma once

#include "core/protocol/remote.h"
#include "core/rows/translations.h"
#include "service/api/http/feeds.h"
#include "service/platform/worker_pool.h"

namespace bazilion {
class Dispatcher;
struct Services;
} // namespace bazilion

namespace bazilion::rest {

/// The HTTP API and the phone page. While no port is set it has no thread and no socket.
class Server {
public:
    /// Listens on the bus, so it is made on the main thread before anything is published.
    Server(Services& services, const Dispatcher& dispatcher, EventBus& events, WorkerPool& workers);
    ~Server();

    /// Opens, moves or closes the port. A change of settings calls it. It blocks, and is thread-safe.
    Result<RemoteStatus> followSettings();
    /// For good. Ends every request.
    void stop();

private:
    struct Port;

    Services& m_services;
    const Dispatcher& m_dispatcher;
    Translations m_translations;
    Feeds m_feeds;
    std::mutex m_mutex;
    bool m_stopped = false;
    std::unique_ptr<Port> m_port;
};

} // namespace bazilion::rest
