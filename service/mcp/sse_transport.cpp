#include "service/mcp/sse_transport.h"

#include "service/net/rpc/rpc_text.h"
#include "service/net/sse_parser.h"

namespace bazilion::mcp {

SseTransport::SseTransport(Remote remote, RpcPeer& peer)
    : m_remote(std::move(remote)), m_peer(peer), m_listener(std::bind_front(&SseTransport::listen, this)) {}

RpcResult<void> SseTransport::send(const Json& message, std::stop_token stop) {
    std::unique_lock lock(m_mutex);
    if (!m_settled.wait(lock, stop, [this] { return m_endpoint.has_value(); })) {
        return rpcFailure(RpcFailure::Kind::Stopped, "it named no endpoint");
    }
    const auto endpoint = TRY(*m_endpoint);
    lock.unlock();
    const auto body = toText(message);
    auto request = m_remote.request("POST", endpoint, {"Content-Type: application/json"});
    request.body = body;
    TRY(m_remote.send(request, stop));
    return {};
}

void SseTransport::listen(std::stop_token stop) {
    bool hasEndpoint = false;
    SseParser parser([&](const SseEvent& event) {
        if (event.name != "endpoint") {
            m_peer.receive(*this, parseRpcText(event.data));
        } else if (auto endpoint = withinOrigin(m_remote.url, event.data)) {
            hasEndpoint = true;
            settle(std::move(*endpoint));
        } else {
            settle(rpcFailure(RpcFailure::Kind::Broken, "it named an endpoint on another host"));
        }
    });
    Status fed;
    const auto response = m_remote.send(m_remote.request("GET", m_remote.url, {"Accept: text/event-stream"}), stop,
                                        [&](std::string_view bytes) { return (fed = parser.feed(bytes)).has_value(); });
    const auto failure =
        response ? RpcFailure{.cause = fed ? "its stream of events ended" : fed.error().message} : response.error();
    // Before there is an endpoint, the failure goes to the first sender whole, with any challenge in it.
    settle(std::unexpected(failure));
    if (hasEndpoint) {
        m_peer.close(failure.cause);
    }
}

void SseTransport::settle(RpcResult<std::string> endpoint) {
    const std::lock_guard lock(m_mutex);
    if (!m_endpoint) {
        m_endpoint = std::move(endpoint);
        m_settled.notify_all();
    }
}

} // namespace bazilion::mcp
