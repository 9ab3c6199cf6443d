#pragma once

#include "service/tools/mcp/mcp_hub.h"
#include "service/tools/tool.h"

namespace bazilion {

/// The MCP tools of one turn, which may change between its requests. For the turn's thread.
class McpOffer {
public:
    /// Is told why a server's tools are missing.
    using Warner = std::function<void(const Error& error)>;

    /// The enabled servers, but for what is switched off for this Agent. It starts none whose tools are known.
    static Result<McpOffer> forAgent(Integrations& integrations, const std::string& agentId, Warner warn);

    /// All of them, unless they are those that it returned last.
    std::optional<std::vector<Tool>> changedTools(std::stop_token stop);

private:
    struct Source {
        McpHub::Connection connection;
        McpConnection::Tools offered;
        bool hasWarned = false;
    };

    std::vector<Source> m_sources;
    mcp_servers::Switches m_switchedOff;
    Warner m_warn;
};

} // namespace bazilion
