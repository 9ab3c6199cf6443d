#include "service/domain/mcp/mcp_servers.h"

#include "core/text/header_text.h"
#include "core/text/strings.h"
#include "service/domain/teams/agents.h"

#include <QUrl>

namespace bazilion::mcp_servers {
namespace {

constexpr std::string_view selectMcpServers = "SELECT id, config, enabled, tools, oauth_grant FROM mcp_servers ";

Stored mcpServerIn(const Row& row) {
    Stored server;
    std::string config;
    bool enabled = false;
    std::optional<std::string> tools;
    row.into(server.id, config, enabled, tools, server.grant);
    server.config = fromJsonText<AddMcpServerParams>(config);
    server.config.enabled = enabled;
    if (tools) {
        server.tools = fromJsonText<std::vector<McpTool>>(*tools);
    }
    return server;
}

Status announceMcp(Transaction& tx) {
    tx.publish(event::changed, {Resource::McpServers});
    return {};
}

Status putSecretsAndAnnounce(Transaction& tx, const std::vector<SealedSecret>& sealed) {
    for (const auto& secret : sealed) {
        TRY(secrets::put(tx, secret));
    }
    return announceMcp(tx);
}

Status removeSecretsOf(Transaction& tx, const std::string& id) {
    return tx.sql.run("DELETE FROM secrets WHERE name GLOB ?", secretName(id, "*"));
}

Status checkProgram(const AddMcpServerParams& params) {
    if (!params.headers.empty() || params.token || params.transport != McpTransport::Stdio) {
        return fail(ErrorCode::InvalidInput,
                    "A command's transport is stdio, which has no headers. Give it variables instead.");
    }
    if (trimmed(*params.command).empty() || !Path(params.directory.value_or("/")).is_absolute()) {
        return fail(ErrorCode::InvalidInput, "The command needs a program's name, and its folder an absolute path.");
    }
    for (const auto& [name, value] : params.env) {
        if (name.empty() || name.contains('=') || (name + value).contains('\0')) {
            return fail(ErrorCode::InvalidInput, "\"{}\" cannot be a variable's name.",
                        headline(name.substr(0, name.find('=')), 80));
        }
    }
    return {};
}

Status checkRemote(const AddMcpServerParams& params) {
    const QUrl url(QString::fromStdString(*params.url));
    const bool isAddress =
        url.isValid() && (url.scheme() == u"http" || url.scheme() == u"https") && !url.host().isEmpty();
    if (!isAddress && !params.url->contains("${")) {
        return fail(ErrorCode::InvalidInput, "\"{}\" is not an http:// or https:// address.",
                    headline(*params.url, 200));
    }
    if (!params.args.empty() || !params.env.empty() || params.transport == McpTransport::Stdio) {
        return fail(ErrorCode::InvalidInput,
                    "An address has the transport http or sse, and no arguments or variables.");
    }
    for (const auto& [name, value] : params.headers) {
        if (!isHeaderName(name) || !isHeaderValue(value)) {
            return fail(ErrorCode::InvalidInput, "The header \"{}\" needs a plain name and a value of one line.",
                        headline(name, 80));
        }
    }
    if (params.token && (params.token->empty() || !isHeaderValue(*params.token))) {
        return fail(ErrorCode::InvalidInput, "The token must be one line of plain characters. Copy it again, alone.");
    }
    return {};
}

} // namespace

std::string secretName(std::string_view id, std::string_view what) {
    return fmt::format("mcp/{}/{}", id, what);
}

Result<AddMcpServerParams> checked(AddMcpServerParams params) {
    constexpr std::size_t maxNameBytes = 100;
    constexpr std::int64_t longestTimeout = 86400;
    params.name = trimmed(params.name);
    if (params.name.empty() || params.name.size() > maxNameBytes ||
        std::ranges::any_of(params.name, [](unsigned char byte) { return byte < ' '; })) {
        return fail(ErrorCode::InvalidInput, "A server's name is one line of at most {} bytes.", maxNameBytes);
    }
    if (params.command.has_value() == params.url.has_value()) {
        return fail(ErrorCode::InvalidInput, "Give either a command or an address.");
    }
    if (params.timeoutSeconds < 1 || params.timeoutSeconds > longestTimeout) {
        return fail(ErrorCode::InvalidInput, "The timeout must be from 1 to {} seconds.", longestTimeout);
    }
    const auto isBearer = [](const Variable& header) {
        return asciiLower(header.name) == "authorization" && asciiLower(header.value).starts_with("bearer ");
    };
    if (const auto bearer = std::ranges::find_if(params.headers, isBearer); bearer != params.headers.end()) {
        params.token = params.token.value_or(bearer->value.substr(bearer->value.find(' ')));
        params.headers.erase(bearer);
    }
    for (auto* text : {&params.token, &params.url}) {
        *text = *text ? std::optional(std::string(trimmed(**text))) : std::nullopt;
    }
    params.transport = params.transport.value_or(params.command ? McpTransport::Stdio : McpTransport::Http);
    TRY(params.command ? checkProgram(params) : checkRemote(params));
    return params;
}

Status add(Transaction& tx, const Stored& server, const std::vector<SealedSecret>& sealed) {
    const auto& config = server.config;
    if (const auto old = find(tx, config.name)) {
        if (!config.replace) {
            return fail(ErrorCode::Conflict,
                        "There is an MCP server \"{}\" already. Choose another name, or replace it (--replace).",
                        old->config.name);
        }
        TRY(removeSecretsOf(tx, old->id));
    } else if (TRY(tx.sql.value<std::size_t>("SELECT count(*) FROM mcp_servers")) >= maxServers) {
        return fail(ErrorCode::LimitExceeded, "There are {} MCP servers, which is the limit. Remove one.", maxServers);
    }
    TRY(tx.sql.run(
        "INSERT INTO mcp_servers (name, id, config, enabled) VALUES (?, ?, ?, ?) ON CONFLICT (name) DO UPDATE "
        "SET name = excluded.name, id = excluded.id, config = excluded.config, enabled = excluded.enabled, "
        "tools = NULL, oauth_grant = NULL",
        config.name, server.id, toJsonText(config), config.enabled));
    return putSecretsAndAnnounce(tx, sealed);
}

Result<std::vector<Stored>> list(Transaction& tx) {
    return tx.sql.list(mcpServerIn, fmt::format("{}ORDER BY name", selectMcpServers));
}

Result<Stored> find(Transaction& tx, std::string_view name) {
    auto found = TRY(tx.sql.list(mcpServerIn, fmt::format("{}WHERE name = ?", selectMcpServers), trimmed(name)));
    if (found.empty()) {
        return fail(ErrorCode::NotFound, "There is no MCP server \"{}\". See them with: bazilion mcp list",
                    headline(name, 100));
    }
    return std::move(found.front());
}

Status remove(Transaction& tx, std::string_view name) {
    const auto server = TRY(find(tx, name));
    TRY(removeSecretsOf(tx, server.id));
    TRY(tx.sql.run("DELETE FROM mcp_servers WHERE id = ?", server.id));
    return announceMcp(tx);
}

Status setEnabled(Transaction& tx, const SwitchMcpParams& params, bool enabled) {
    const auto server = TRY(find(tx, params.name));
    if (!params.agent) {
        if (params.tool) {
            return fail(ErrorCode::InvalidInput, "A single tool is switched for one Agent. Name the Agent too.");
        }
        TRY(tx.sql.run("UPDATE mcp_servers SET enabled = ? WHERE id = ?", enabled, server.id));
        return announceMcp(tx);
    }
    const auto agent = TRY(agents::find(tx, *params.agent));
    // A misspelt name would leave the real tool on.
    if (params.tool && !enabled &&
        std::ranges::count(server.tools.value_or(std::vector<McpTool>()), *params.tool, &McpTool::name) == 0) {
        return fail(ErrorCode::NotFound, "{0} has listed no tool \"{1}\". See its tools with: bazilion mcp test {0}",
                    server.config.name, headline(*params.tool, 100));
    }
    TRY(tx.sql.run(enabled ? "DELETE FROM mcp_switched_off WHERE agent_id = ? AND server = ? AND tool = ?"
                           : "INSERT OR IGNORE INTO mcp_switched_off (agent_id, server, tool) VALUES (?, ?, ?)",
                   agent.id, server.config.name, params.tool.value_or("")));
    return announceMcp(tx);
}

Result<Switches> switchedOffFor(Transaction& tx, const std::string& agentId) {
    Switches switches;
    for (const auto& row : TRY(tx.sql.rows("SELECT s.name, o.tool FROM mcp_switched_off o JOIN mcp_servers s ON s.name "
                                           "= o.server WHERE o.agent_id = ?",
                                           agentId))) {
        std::pair<std::string, std::string> each;
        row.into(each.first, each.second);
        switches.insert(std::move(each));
    }
    return switches;
}

Status setConfig(Transaction& tx, const Stored& server, const std::vector<SealedSecret>& sealed) {
    // Or the keys would stay in the file's free space, its old pages and its log.
    TRY(tx.sql.run("PRAGMA secure_delete = ON"));
    tx.afterCommit([&sql = tx.sql] { std::ignore = sql.run("PRAGMA wal_checkpoint(TRUNCATE)"); });
    const auto changed = TRY(tx.sql.rows("UPDATE mcp_servers SET config = ? WHERE id = ? RETURNING id",
                                         toJsonText(server.config), server.id));
    return changed.empty() ? Status() : putSecretsAndAnnounce(tx, sealed);
}

Status rememberTools(Transaction& tx, const std::string& id, const std::vector<McpTool>& tools) {
    TRY(tx.sql.run("UPDATE mcp_servers SET tools = ? WHERE id = ?", toJsonText(tools), id));
    return announceMcp(tx);
}

Status setCredentials(Transaction& tx, const std::string& id, const std::optional<std::string>& grant,
                      const std::vector<SealedSecret>& sealed) {
    if (TRY(tx.sql.rows("UPDATE mcp_servers SET oauth_grant = ? WHERE id = ? RETURNING id", grant, id)).empty()) {
        return {};
    }
    for (const auto* what : {"token", "refresh-token", "client-secret"}) {
        TRY(secrets::remove(tx, secretName(id, what)));
    }
    return putSecretsAndAnnounce(tx, sealed);
}

} // namespace bazilion::mcp_servers
