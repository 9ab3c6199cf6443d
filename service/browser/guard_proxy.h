#pragma once

#include "service/net/address_guard.h"
#include "service/platform/sockets.h"
#include "service/platform/worker_pool.h"

#include <map>

namespace bazilion {

/// A SOCKS5 proxy on loopback that connects only where the guard allows. The browser hands it names, not addresses, and
/// has no other way out, so it covers redirects, subresources, workers and WebSockets alike.
class GuardProxy {
public:
    GuardProxy(LoopbackListener listener, AddressGuard guard);

    std::uint16_t port() const { return m_listener.port; }

    /// Why the last connection to this host failed. SOCKS cannot tell the browser.
    std::optional<Error> failureOf(const std::string& host) const;

private:
    void serve(const FileDescriptor& client, std::stop_token stop);
    Result<FileDescriptor> connect(const std::string& host, std::uint16_t port, std::stop_token stop) const;

    const LoopbackListener m_listener;
    const AddressGuard m_guard;
    mutable std::mutex m_mutex;
    std::map<std::string, Error> m_failures;
    std::atomic<int> m_connections = 0;
    WorkerPool m_workers;
    std::jthread m_acceptor;
};

} // namespace bazilion
