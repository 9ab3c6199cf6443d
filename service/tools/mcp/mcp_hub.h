#pragma once

#include "service/tools/mcp/mcp_connection.h"

namespace bazilion {

/// The configured MCP servers, each with its one connection. Thread-safe.
class McpHub {
public:
    using Connection = std::shared_ptr<McpConnection>;

    explicit McpHub(Integrations& integrations) : m_integrations(integrations) {}
    ~McpHub();

    /// All of them or none.
    Status add(const std::vector<AddMcpServerParams>& servers, std::stop_token stop);
    /// Seals the keys that an earlier version stored as plain text. It needs the master key only if there are any.
    Status sealPlainKeys(std::stop_token stop);
    Status remove(std::string_view name);
    Status setEnabled(const SwitchMcpParams& params, bool enabled);

    Result<Connection> connection(std::string_view name);
    Connection connection(const mcp_servers::Stored& server);

    /// With its log. What is switched off for an Agent shows as not enabled.
    McpServer describe(const mcp_servers::Stored& server, const mcp_servers::Switches& switchedOff = {});

private:
    /// Ends the connections of servers that are no longer stored.
    Status sweep();

    Integrations& m_integrations;
    std::mutex m_mutex;
    std::map<std::string, Connection> m_connections;
};

} // namespace bazilion
