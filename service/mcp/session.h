#pragma once

#include "core/protocol/mcp.h"
#include "service/mcp/remote.h"
#include "service/net/rpc/noise_log.h"
#include "service/platform/process.h"

namespace bazilion::mcp {

class HttpTransport;

inline constexpr std::size_t maxToolsPerServer = 1000;

struct Target {
    McpTransport transport = McpTransport::Stdio;
    ProcessSpec process;
    Remote remote;
    Milliseconds silenceLimit{};
};

/// What the caller of a tool does for the server. Both run on the calling thread.
struct Host {
    std::function<void(std::string line)> showProgress;
    /// From the params of `elicitation/create` to its result.
    std::function<Json(const Json& request)> elicit;
};

/// A connection to a server of either generation. Thread-safe.
class Session {
public:
    /// Asks for the stateless revision first, and falls back to the handshake, and from Streamable HTTP to SSE.
    static RpcResult<std::unique_ptr<Session>> open(const Target& target, NoiseLog& log, std::stop_token stop);

    RpcResult<std::vector<McpTool>> listTools(std::stop_token stop);
    /// The server's `CallToolResult`.
    RpcResult<Json> callTool(const std::string& name, const Json& arguments, const Host& host, std::stop_token stop);

    /// False too once the server has forgotten this session, in which case it ran nothing that it refused.
    bool isAlive() const { return m_peer.isOpen(); }
    const std::string& version() const { return m_version; }
    /// Since they were last listed, if they ever were.
    bool toolsMayHaveChanged() const;

private:
    Session(NoiseLog& log, Milliseconds silenceLimit);

    static RpcResult<std::unique_ptr<Session>> connect(const Target& target, McpTransport transport, NoiseLog& log);
    RpcResult<void> negotiate(std::stop_token stop);
    RpcResult<void> discover(Milliseconds limit, std::stop_token stop);
    RpcResult<void> shakeHands(std::stop_token stop);
    RpcResult<Json> request(std::string_view method, Json params, RpcPeer::Call how, std::stop_token stop);
    void closeIfHung(std::stop_token stop);
    void notice(const Json& notification);

    NoiseLog& m_log;
    const Milliseconds m_silenceLimit;
    std::string m_version;
    Json m_capabilities;
    std::atomic<Deadline> m_toolsFreshUntil = Deadline::min();
    RpcPeer m_peer;
    HttpTransport* m_http = nullptr; ///< The transport, if it is that one.
    std::unique_ptr<RpcTransport> m_transport;
};

} // namespace bazilion::mcp
