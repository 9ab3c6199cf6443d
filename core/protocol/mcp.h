#pragma once

#include "core/protocol/service.h"

#include <nlohmann/json.hpp>

namespace bazilion {

inline constexpr std::size_t maxMcpImportBytes = 1024 * 1024;

/// `Http` is Streamable HTTP.
enum class McpTransport { Stdio, Http, Sse };
constexpr auto enumNames(McpTransport /*tag*/) {
    return spellings("stdio", "http", "sse");
}

/// A `Stopped` server starts when one of its tools is called.
enum class McpState { Disabled, Stopped, Starting, Running, Failed, NeedsLogin };
constexpr auto enumNames(McpState /*tag*/) {
    return spellings("disabled", "stopped", "starting", "running", "failed", "needs_login");
}

struct McpTool {
    std::string name;
    std::string offeredAs;
    std::string description;
    nlohmann::json inputSchema;
    bool enabled = true;

    bool operator==(const McpTool&) const = default;

    static constexpr auto fields() {
        return std::tuple{
            field("name", &McpTool::name),
            field("offeredAs", &McpTool::offeredAs, "Its name in a turn"),
            field("description", &McpTool::description),
            field("inputSchema", &McpTool::inputSchema),
            field("enabled", &McpTool::enabled, "False when it is switched off for the Agent that was named"),
        };
    }
};

struct McpServer {
    std::string name;
    McpTransport transport = McpTransport::Stdio;
    std::optional<std::string> command;
    std::vector<std::string> args;
    std::optional<std::string> url;
    std::vector<std::string> env;
    std::vector<std::string> headers;
    bool signedIn = false;
    bool enabled = true;
    McpState state = McpState::Stopped;
    std::optional<std::string> error;
    std::optional<std::string> protocolVersion;
    std::optional<std::vector<McpTool>> tools;
    std::optional<std::string> log;

    static constexpr auto fields() {
        return std::tuple{
            field("name", &McpServer::name),
            field("transport", &McpServer::transport),
            field("command", &McpServer::command),
            field("args", &McpServer::args),
            field("url", &McpServer::url),
            field("env", &McpServer::env, "The names of the variables that it is given"),
            field("headers", &McpServer::headers, "The names of the headers that it is sent"),
            field("signedIn", &McpServer::signedIn, "Whether it has a token from OAuth"),
            field("enabled", &McpServer::enabled, "For the Agent that was named, if one was"),
            field("state", &McpServer::state),
            field("error", &McpServer::error, "Why it last failed"),
            field("protocolVersion", &McpServer::protocolVersion, "Of its last connection"),
            field("tools", &McpServer::tools, "As it last listed them"),
            field("log", &McpServer::log, "The end of what it printed. Not in lists"),
        };
    }
};

struct AddMcpServerParams {
    std::string name;
    std::optional<std::string> command;
    std::vector<std::string> args;
    std::optional<std::string> directory;
    std::vector<Variable> env;
    std::optional<std::string> url;
    std::optional<McpTransport> transport;
    std::vector<Variable> headers;
    std::optional<std::string> token;
    std::int64_t timeoutSeconds = 120;
    bool enabled = true;
    bool replace = false;

    static constexpr auto fields() {
        return std::tuple{
            field("name", &AddMcpServerParams::name, "A name of your choice"),
            field("command", &AddMcpServerParams::command, "The program of a server on this computer"),
            defaulted("args", &AddMcpServerParams::args, "Its arguments"),
            field("directory", &AddMcpServerParams::directory, "Where it runs; by default your home folder"),
            defaulted("env", &AddMcpServerParams::env, "Its variables. ${NAME} in a value is the service's variable"),
            field("url", &AddMcpServerParams::url, "The address of a remote server"),
            field("transport", &AddMcpServerParams::transport, "By default http for an address, falling back to sse"),
            defaulted("headers", &AddMcpServerParams::headers, "Headers for each request"),
            field("token", &AddMcpServerParams::token, "A bearer token"),
            defaulted("timeoutSeconds", &AddMcpServerParams::timeoutSeconds, "How long it may be silent in a call"),
            defaulted("enabled", &AddMcpServerParams::enabled),
            defaulted("replace", &AddMcpServerParams::replace, "Replace a server of that name"),
        };
    }
};

struct ImportMcpParams {
    std::string document;
    bool replace = false;

    static constexpr auto fields() {
        return std::tuple{field("document", &ImportMcpParams::document, "JSON with an mcpServers block"),
                          defaulted("replace", &ImportMcpParams::replace, "Replace servers of the same names")};
    }
};

struct ListMcpParams {
    std::optional<std::string> agent;

    static constexpr auto fields() {
        return std::tuple{field("agent", &ListMcpParams::agent, "Show what is switched on for this Agent")};
    }
};

struct McpServerRef {
    std::string name;

    static constexpr auto fields() { return std::tuple{field("name", &McpServerRef::name, "The server's name")}; }
};

struct SwitchMcpParams {
    std::string name;
    std::optional<std::string> agent;
    std::optional<std::string> tool;

    static constexpr auto fields() {
        return std::tuple{field("name", &SwitchMcpParams::name, "The server's name"),
                          field("agent", &SwitchMcpParams::agent, "For this Agent alone"),
                          field("tool", &SwitchMcpParams::tool, "This one tool, for that Agent")};
    }
};

struct CallMcpParams {
    std::string name;
    std::string tool;
    nlohmann::json arguments = nlohmann::json::object();
    std::optional<nlohmann::json> answers;

    static constexpr auto fields() {
        return std::tuple{
            field("name", &CallMcpParams::name, "The server's name"),
            field("tool", &CallMcpParams::tool, "The tool's name"),
            defaulted("arguments", &CallMcpParams::arguments, "A JSON object"),
            field("answers", &CallMcpParams::answers, "Accepts a request for input with these values and its defaults"),
        };
    }
};

struct McpCallResult {
    bool isError = false;
    std::string text;
    nlohmann::json result;

    static constexpr auto fields() {
        return std::tuple{field("isError", &McpCallResult::isError),
                          field("text", &McpCallResult::text, "As a model gets it"),
                          field("result", &McpCallResult::result, "As the server sent it")};
    }
};

struct McpLoginParams {
    std::string name;
    std::optional<std::string> clientId;
    std::optional<std::string> clientSecret;
    std::optional<std::string> scope;
    std::int64_t port = 0;

    static constexpr auto fields() {
        return std::tuple{
            field("name", &McpLoginParams::name, "The server's name"),
            field("clientId", &McpLoginParams::clientId,
                  "A client that you registered, or the address of its metadata"),
            field("clientSecret", &McpLoginParams::clientSecret),
            field("scope", &McpLoginParams::scope, "In place of the scopes that the server asks for"),
            defaulted("port", &McpLoginParams::port, "Of the redirect to http://127.0.0.1:PORT/callback"),
        };
    }
};

struct McpLogin {
    std::string url;

    static constexpr auto fields() { return std::tuple{field("url", &McpLogin::url, "To open in a browser")}; }
};

namespace rpc {
inline constexpr Method<ListMcpParams, Items<McpServer>> mcpList{"mcp.list", "Lists the MCP servers"};
inline constexpr Method<McpServerRef, McpServer> mcpShow{"mcp.show", "Shows a server with its tools and its log"};
inline constexpr Method<AddMcpServerParams, McpServer> mcpAdd{
    "mcp.add", "Adds a server. The next local turn has its tools", Pace::Slow};
inline constexpr Method<ImportMcpParams, Items<McpServer>> mcpImport{
    "mcp.import", "Adds every server of an mcpServers block, or none", Pace::Slow};
inline constexpr Method<McpServerRef, Empty> mcpRemove{"mcp.remove", "Stops and removes a server", Pace::Slow};
inline constexpr Method<SwitchMcpParams, Empty> mcpEnable{"mcp.enable", "Switches on a server, or one of its tools",
                                                          Pace::Slow};
inline constexpr Method<SwitchMcpParams, Empty> mcpDisable{"mcp.disable", "Switches off a server, or one of its tools",
                                                           Pace::Slow};
inline constexpr Method<McpServerRef, McpServer> mcpTest{"mcp.test", "Connects to a server and lists its tools",
                                                         Pace::Slow};
inline constexpr Method<CallMcpParams, McpCallResult> mcpCall{"mcp.call", "Calls a tool", Pace::Slow};
inline constexpr Method<McpLoginParams, McpLogin> mcpLogin{"mcp.login", "Begins to sign in to a server with OAuth",
                                                           Pace::Slow};
inline constexpr Method<McpServerRef, McpServer> mcpAwaitLogin{
    "mcp.awaitLogin", "Waits up to ten minutes for the browser to finish that sign-in", Pace::Slow};
inline constexpr Method<McpServerRef, Empty> mcpLogout{"mcp.logout", "Forgets a server's tokens", Pace::Slow};
} // namespace rpc

} // namespace bazilion
