#pragma once

#include "service/platform/on_demand.h"
#include "service/tools/mcp/mcp_keys.h"

namespace bazilion {

/// All that the service holds of one MCP server: its session while that runs, its tools, its log and its last failure.
/// Agents share it. Thread-safe.
class McpConnection {
public:
    using Tools = std::shared_ptr<const std::vector<McpTool>>;

    McpConnection(Integrations& integrations, const mcp_servers::Stored& server);

    const std::string& name() const { return m_name; }
    /// Adds its state, tools and log.
    void describe(McpServer& server) const;

    /// Starts the server if need be.
    Status listTools(std::stop_token stop);
    /// Lists them in the background, if they are unknown or may have changed. A server that has failed gets a minute's
    /// rest.
    void beginRefresh();
    /// Waits for that, but not for long, and not for a server that failed last time. The tools as last known.
    Result<Tools> awaitTools(std::stop_token stop);

    Result<Json> call(const std::string& tool, const Json& arguments, const mcp::Host& host, std::stop_token stop);

    /// The address to open.
    Result<std::string> beginLogin(const McpLoginParams& params, std::stop_token stop);
    Status awaitLogin(std::stop_token stop);
    Status logout(std::stop_token stop);

    /// Ends the session once its calls are done. Does not wait.
    void retire();

private:
    using Work = std::function<RpcResult<Json>(mcp::Session&)>;

    Result<Json> withSession(const Work& work, std::stop_token stop);
    RpcResult<Json> tryOnce(const Work& work, bool& wasForgotten, std::stop_token stop);
    RpcResult<Json> relist(mcp::Session& session, std::stop_token stop);
    Error noteFailure(const RpcFailure& failure);
    void announce() const;

    Integrations& m_integrations;
    const std::string m_id;
    const std::string m_name;
    const bool m_isRemote;
    McpKeys m_keys;
    NoiseLog m_log;

    mutable std::mutex m_mutex;
    std::condition_variable_any m_changed;
    Tools m_tools;
    std::optional<Error> m_failure;
    Deadline m_restsUntil;
    std::optional<std::string> m_challenge; ///< Of the 401 or 403 that it last failed with.
    std::string m_missingScope;             ///< What the server last refused a call for.
    std::optional<std::string> m_version;
    std::shared_ptr<const mcp::oauth::Login> m_login;
    std::optional<Deadline> m_refreshDue; ///< While a refresh runs: how long turns wait for it.
    bool m_isStarting = false;

    OnDemand<mcp::Session> m_session;
    std::jthread m_refresher;
};

} // namespace bazilion
