#pragma once

#include "service/mcp/remote.h"

#include <thread>

namespace bazilion::mcp {

/// The transport of revision 2024-11-05: one stream of events, whose first names where to post.
class SseTransport : public RpcTransport {
public:
    SseTransport(Remote remote, RpcPeer& peer);

    RpcResult<void> send(const Json& message, std::stop_token stop) override;

private:
    void listen(std::stop_token stop);
    /// The first counts.
    void settle(RpcResult<std::string> endpoint);

    const Remote m_remote;
    RpcPeer& m_peer;
    std::mutex m_mutex;
    std::condition_variable_any m_settled;
    std::optional<RpcResult<std::string>> m_endpoint;
    std::jthread m_listener;
};

} // namespace bazilion::mcp
