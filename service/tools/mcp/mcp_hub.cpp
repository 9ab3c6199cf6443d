#include "service/tools/mcp/mcp_hub.h"

#include "core/base/ids.h"
#include "service/platform/log.h"
#include "service/tools/mcp/mcp_placeholders.h"

namespace bazilion {

McpHub::~McpHub() {
    // So that they end side by side.
    for (const auto& [id, connection] : m_connections) {
        connection->retire();
    }
}

Status McpHub::add(const std::vector<AddMcpServerParams>& servers, std::stop_token stop) {
    std::vector<std::pair<mcp_servers::Stored, std::vector<SealedSecret>>> prepared;
    for (const auto& params : servers) {
        auto& [server, sealed] = prepared.emplace_back();
        server = {newUuid(), TRY(mcp_servers::checked(params))};
        sealed = TRY(sealSecretsOf(server, m_integrations.vault, stop));
    }
    TRY(m_integrations.database.write([&](Transaction& tx) -> Status {
        for (const auto& [server, sealed] : prepared) {
            TRY(mcp_servers::add(tx, server, sealed));
        }
        return {};
    }));
    return sweep();
}

Status McpHub::sealPlainKeys(std::stop_token stop) {
    for (auto& server : TRY(m_integrations.database.read(mcp_servers::list))) {
        const auto sealed = sealSecretsOf(server, m_integrations.vault, stop);
        if (!sealed) {
            return fail(
                sealed.error().code,
                "The MCP server \"{}\" has a key in plain text. Remove the server, or let the key be encrypted. {}",
                server.config.name, sealed.error().message);
        }
        if (!sealed->empty()) {
            TRY(m_integrations.database.write(
                [&](Transaction& tx) { return mcp_servers::setConfig(tx, server, *sealed); }));
            logInfo("The keys of the MCP server {} are encrypted now. Any state.db.v* still has them in plain text",
                    server.config.name);
        }
    }
    return {};
}

Status McpHub::remove(std::string_view name) {
    TRY(m_integrations.database.cleanUp([&](Transaction& tx) { return mcp_servers::remove(tx, name); }));
    return sweep();
}

Status McpHub::setEnabled(const SwitchMcpParams& params, bool enabled) {
    TRY(m_integrations.database.write([&](Transaction& tx) { return mcp_servers::setEnabled(tx, params, enabled); }));
    if (!enabled && !params.agent) {
        TRY(connection(params.name))->retire();
    }
    return {};
}

Result<McpHub::Connection> McpHub::connection(std::string_view name) {
    return connection(TRY(m_integrations.database.read([&](Transaction& tx) { return mcp_servers::find(tx, name); })));
}

McpHub::Connection McpHub::connection(const mcp_servers::Stored& server) {
    const std::lock_guard lock(m_mutex);
    auto& held = m_connections[server.id];
    if (!held) {
        held = std::make_shared<McpConnection>(m_integrations, server);
    }
    return held;
}

McpServer McpHub::describe(const mcp_servers::Stored& server, const mcp_servers::Switches& switchedOff) {
    const auto& config = server.config;
    McpServer described{.name = config.name,
                        .transport = *config.transport,
                        .command = config.command,
                        .url = config.url ? std::optional(withKeysHidden(*config.url)) : std::nullopt,
                        .enabled = config.enabled && !switchedOff.contains({config.name, ""})};
    std::ranges::transform(config.args, std::back_inserter(described.args), withKeysHidden);
    std::ranges::transform(config.env, std::back_inserter(described.env), &Variable::name);
    std::ranges::transform(config.headers, std::back_inserter(described.headers), &Variable::name);
    if (config.token) {
        described.headers.emplace_back("Authorization");
    }
    connection(server)->describe(described);
    described.state = config.enabled ? described.state : McpState::Disabled;
    if (described.tools) {
        for (auto& tool : *described.tools) {
            tool.enabled = !switchedOff.contains({config.name, tool.name});
        }
    }
    return described;
}

Status McpHub::sweep() {
    std::vector<Connection> ended;
    std::unique_lock lock(m_mutex);
    const auto stored = TRY(m_integrations.database.read(mcp_servers::list));
    std::erase_if(m_connections, [&](const auto& entry) {
        const bool isGone = std::ranges::count(stored, entry.first, &mcp_servers::Stored::id) == 0;
        if (isGone) {
            ended.push_back(entry.second);
            entry.second->retire();
        }
        return isGone;
    });
    lock.unlock();
    return {};
}

} // namespace bazilion
