#pragma once

#include "service/mcp/remote.h"

#include <thread>

namespace bazilion::mcp {

inline constexpr std::string_view versionKey = "io.modelcontextprotocol/protocolVersion";

/// Streamable HTTP, of both generations: a POST for each message, answered with JSON or a stream of events.
class HttpTransport : public RpcTransport {
public:
    HttpTransport(Remote remote, RpcPeer& peer) : m_remote(std::move(remote)), m_peer(peer) {}
    /// Ends the server's session, if it gave one.
    ~HttpTransport() override;

    RpcResult<void> send(const Json& message, std::stop_token stop) override;

    /// After a handshake: every request names this version.
    void setVersion(std::string version);
    /// Opens the stream on which a server with a handshake speaks unasked, and waits a moment for it.
    void listen(std::stop_token stop);
    /// For the arguments that the stateless revision mirrors in headers.
    void setToolSchemas(std::map<std::string, Json> schemas);
    bool hasSession() const;

private:
    struct Resumption {
        std::string lastEventId;
        Milliseconds delay{1000};
    };

    std::vector<std::string> headersFor(const Json& message) const;
    RpcResult<void> exchange(HttpRequest request, std::optional<std::int64_t> callId, Resumption& resumption,
                             std::stop_token stop);
    HttpRequest streamRequest(const Resumption& resumption) const;

    const Remote m_remote;
    RpcPeer& m_peer;
    mutable std::mutex m_mutex;
    std::string m_version;
    std::string m_session;
    std::map<std::string, Json> m_schemas;
    std::jthread m_listener;
};

} // namespace bazilion::mcp
