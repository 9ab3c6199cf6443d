#pragma once

#include "core/protocol/mcp.h"
#include "service/domain/secrets/secrets.h"

#include <set>

namespace bazilion::mcp_servers {

inline constexpr std::size_t maxServers = 200;

struct Stored {
    /// New whenever the server is replaced, so that nothing of the old one's is used for it.
    std::string id;
    /// An empty value of a variable, a header or the token stands for one in the vault, if that has it.
    AddMcpServerParams config;
    std::optional<std::vector<McpTool>> tools;
    std::optional<std::string> grant; ///< OAuth's, as JSON.
};

/// Where the vault keeps `what`, such as "token" or "env/GITHUB_TOKEN".
std::string secretName(std::string_view id, std::string_view what);

/// The params with their transport settled, or why they describe no server.
Result<AddMcpServerParams> checked(AddMcpServerParams params);

Status add(Transaction& tx, const Stored& server, const std::vector<SealedSecret>& sealed);
Result<std::vector<Stored>> list(Transaction& tx);
/// By its name, in any letter case.
Result<Stored> find(Transaction& tx, std::string_view name);
Status remove(Transaction& tx, std::string_view name);

Status setEnabled(Transaction& tx, const SwitchMcpParams& params, bool enabled);
/// Pairs of a server's name and a tool's. An empty tool stands for the whole server.
using Switches = std::set<std::pair<std::string, std::string>>;
Result<Switches> switchedOffFor(Transaction& tx, const std::string& agentId);

// These do nothing for a server that has been removed or replaced.
/// Stores its config, out of which these secrets have been moved.
Status setConfig(Transaction& tx, const Stored& server, const std::vector<SealedSecret>& sealed);
Status rememberTools(Transaction& tx, const std::string& id, const std::vector<McpTool>& tools);
/// Replaces its token and all that OAuth gave. With no grant and no secrets, it is signed out.
Status setCredentials(Transaction& tx, const std::string& id, const std::optional<std::string>& grant,
                      const std::vector<SealedSecret>& sealed);

} // namespace bazilion::mcp_servers
