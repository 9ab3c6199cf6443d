#include "core/protocol/mcp.h"

#include "app/cli/commands/commands.h"
#include "app/cli/terminal/input.h"
#include "app/cli/terminal/table.h"
#include "core/text/strings.h"

#include <QProcess>

#include <fmt/ranges.h>

namespace bazilion::cli {
namespace {

struct AddMcpOptions {
    std::string name;
    std::optional<std::string> command;
    std::vector<std::string> arg;
    std::vector<std::string> env;
    std::optional<std::string> directory;
    std::optional<std::string> url;
    std::optional<McpTransport> transport;
    std::vector<std::string> header;
    bool tokenStdin = false;
    std::int64_t timeout = AddMcpServerParams().timeoutSeconds;
    bool replace = false;

    static constexpr auto fields() {
        return std::tuple{
            field("name", &AddMcpOptions::name, "A name of your choice"),
            field("command", &AddMcpOptions::command, "The program of a server on this computer"),
            defaulted("arg", &AddMcpOptions::arg, "One of its arguments, as --arg=-y"),
            defaulted("env", &AddMcpOptions::env,
                      "NAME=VALUE; or NAME alone to copy your variable, which keeps a key off the command line"),
            field("directory", &AddMcpOptions::directory, "Where it runs; by default this folder"),
            field("url", &AddMcpOptions::url, "The address of a remote server"),
            field("transport", &AddMcpOptions::transport, "By default http, falling back to sse"),
            defaulted("header", &AddMcpOptions::header, "NAME=VALUE, sent with each request"),
            defaulted("tokenStdin", &AddMcpOptions::tokenStdin, "Read a bearer token from standard input"),
            defaulted("timeout", &AddMcpOptions::timeout, "Seconds that it may be silent in a call; by default 120"),
            defaulted("replace", &AddMcpOptions::replace, "Replace a server of that name"),
        };
    }
};

struct CallMcpOptions {
    std::string name;
    std::string tool;
    std::optional<std::string> arguments;
    std::optional<std::string> answers;

    static constexpr auto fields() {
        return std::tuple{
            field("name", &CallMcpOptions::name, "The server's name"),
            field("tool", &CallMcpOptions::tool, "The tool's name"),
            field("arguments", &CallMcpOptions::arguments, "A JSON object; - is standard input"),
            field("answers", &CallMcpOptions::answers,
                  "A JSON object that answers a request for input; defaults fill the rest"),
        };
    }
};

struct McpLoginOptions {
    std::string name;
    std::optional<std::string> clientId;
    bool clientSecretStdin = false;
    std::optional<std::string> scope;
    std::int64_t port = 0;
    bool noBrowser = false;

    static constexpr auto fields() {
        return std::tuple{
            field("name", &McpLoginOptions::name, "The server's name"),
            field("clientId", &McpLoginOptions::clientId,
                  "A client that you registered, or the address of its metadata"),
            defaulted("clientSecretStdin", &McpLoginOptions::clientSecretStdin,
                      "Read that client's secret from standard input"),
            field("scope", &McpLoginOptions::scope, "In place of the scopes that the server asks for"),
            defaulted("port", &McpLoginOptions::port, "Of that client's redirect, http://127.0.0.1:PORT/callback"),
            defaulted("noBrowser", &McpLoginOptions::noBrowser, "Only print the address to open"),
        };
    }
};

std::string whereItIs(const McpServer& server) {
    return server.url.value_or(fmt::format("{} {}", server.command.value_or(""), fmt::join(server.args, " ")));
}

Cell stateOfServer(const McpServer& server) {
    const bool isBad = server.state == McpState::Failed || server.state == McpState::NeedsLogin;
    return {server.enabled ? nameOf(server.state) : nameOf(McpState::Disabled), isBad ? Style::Bad : Style::Plain};
}

void printMcpServers(const Items<McpServer>& servers) {
    Table table({"NAME", "TRANSPORT", "STATE", "TOOLS", "WHERE"});
    for (const auto& server : servers.items) {
        table.add(
            {server.name, nameOf(server.transport), stateOfServer(server),
             server.tools ? std::to_string(std::ranges::count(*server.tools, true, &McpTool::enabled)) : "unknown",
             headline(whereItIs(server), 80)});
    }
    table.print("No MCP servers. Add one with: bazilion mcp add NAME --command PROGRAM");
}

void printMcpTools(const McpServer& server) {
    Table table({"TOOL", "DESCRIPTION"});
    for (const auto& tool : server.tools.value_or(std::vector<McpTool>())) {
        table.add({tool.name, {headline(tool.description, 100), Style::Dim}});
    }
    table.print(server.tools ? "It has no tools."
                             : "Its tools are not known yet. List them with: bazilion mcp test " + server.name);
}

void printMcpServer(const McpServer& server) {
    Table facts;
    facts.add({"Name", server.name}).add({"State", stateOfServer(server)}).add({"Transport", nameOf(server.transport)});
    facts.add({server.url ? "Address" : "Command", whereItIs(server)});
    for (const auto& [label, value] : {std::pair{"Variables", fmt::to_string(fmt::join(server.env, ", "))},
                                       {"Headers", fmt::to_string(fmt::join(server.headers, ", "))},
                                       {"OAuth", server.signedIn ? "signed in" : ""},
                                       {"Revision", server.protocolVersion.value_or("")},
                                       {"Error", server.error.value_or("")}}) {
        if (!value.empty()) {
            facts.add({label, value});
        }
    }
    facts.print();
    out().line();
    printMcpTools(server);
    if (!server.log.value_or("").empty()) {
        out().line().line("The end of its log", Style::Bold).indented("  ", *server.log).endLine();
    }
}

Result<std::vector<Variable>> variablesFrom(const std::vector<std::string>& words, std::string_view separators) {
    std::vector<Variable> variables;
    for (const auto& word : words) {
        const auto split = word.find_first_of(separators);
        if (split == std::string::npos && !qEnvironmentVariableIsSet(word.c_str())) {
            return fail(ErrorCode::InvalidInput, "You have no variable {0}. Export it, or write {0}=VALUE.",
                        headline(word, 80));
        }
        variables.push_back({word.substr(0, split), split == std::string::npos ? qgetenv(word.c_str()).toStdString()
                                                                               : word.substr(split + 1)});
    }
    return variables;
}

Result<Exit> addMcpServer(Session& session, const AddMcpOptions& options) {
    AddMcpServerParams params{.name = options.name,
                              .command = options.command,
                              .args = options.arg,
                              .url = options.url,
                              .transport = options.transport,
                              .timeoutSeconds = options.timeout,
                              .replace = options.replace};
    params.env = TRY(variablesFrom(options.env, "="));
    params.headers = TRY(variablesFrom(options.header, "=:"));
    params.directory = options.command ? std::optional(absolutePath(options.directory.value_or("."))) : std::nullopt;
    params.token = options.tokenStdin ? std::optional(TRY(readKey())) : std::nullopt;
    return session.report(TRY(session.call(rpc::mcpAdd, params)), [](const McpServer& server) {
        out().line(fmt::format("Added {0}. The next local turn has its tools. Try it with: bazilion mcp test {0}",
                               server.name));
    });
}

Result<Exit> importMcpServers(Session& session, const ImportMcpParams& options) {
    const auto document = TRY(readText(options.document, maxMcpImportBytes));
    return session.report(TRY(session.call(rpc::mcpImport, {document, options.replace})), printMcpServers);
}

Result<Exit> callMcpTool(Session& session, const CallMcpOptions& options) {
    constexpr std::size_t maxArgumentBytes = 1024 * 1024;
    CallMcpParams params{options.name, options.tool};
    params.arguments = TRY(
        parseJson(options.arguments == "-" ? TRY(readText("-", maxArgumentBytes)) : options.arguments.value_or("{}")));
    if (options.answers) {
        params.answers = TRY(parseJson(*options.answers));
    }
    const auto result = TRY(session.call(rpc::mcpCall, params));
    session.report(result,
                   [](const McpCallResult& called) { (called.isError ? err() : out()).write(called.text).endLine(); });
    return result.isError ? Exit::Failed : Exit::Done;
}

Result<Exit> logInToMcpServer(Session& session, const McpLoginOptions& options) {
    McpLoginParams params{
        .name = options.name, .clientId = options.clientId, .scope = options.scope, .port = options.port};
    params.clientSecret = options.clientSecretStdin ? std::optional(TRY(readKey())) : std::nullopt;
    const auto login = TRY(session.call(rpc::mcpLogin, params));
    err().line("Sign in at this address, in a browser on this computer:").line(login.url).flush();
    if (!options.noBrowser && personIsPresent()) {
        QProcess opener;
        opener.setProgram("xdg-open");
        opener.setArguments({QString::fromStdString(login.url)});
        opener.setStandardOutputFile(QProcess::nullDevice());
        opener.setStandardErrorFile(QProcess::nullDevice());
        opener.startDetached();
    }
    return session.report(TRY(session.call(rpc::mcpAwaitLogin, {options.name})),
                          [](const McpServer& server) { out().line(fmt::format("Signed in to {}.", server.name)); });
}

Command withServerName(Command command) {
    return std::move(command).positional({"name"}).taking("name", Value::McpServer);
}

} // namespace

Command mcpCommands() {
    return {
        .name = "mcp",
        .summary = "Connects MCP servers, whose tools join local turns",
        .commands = {
            command("add", rpc::mcpAdd.summary, addMcpServer).positional({"name"}).taking("directory", Value::Folder),
            command("import", rpc::mcpImport.summary, importMcpServers)
                .positional({"document"})
                .renaming("document", "file")
                .taking("document", Value::File, "A JSON file with an mcpServers block; - is standard input"),
            calling("list", rpc::mcpList, printMcpServers),
            withServerName(calling("show", rpc::mcpShow, printMcpServer)),
            withServerName(calling("test", rpc::mcpTest, printMcpTools)),
            withServerName(command("call", rpc::mcpCall.summary, callMcpTool)).positional({"tool", "arguments"}),
            withServerName(calling("enable", rpc::mcpEnable, "{}: switched on.")),
            withServerName(calling("disable", rpc::mcpDisable, "{}: switched off.")),
            withServerName(command("login", "Signs in to a server with OAuth", logInToMcpServer)),
            withServerName(calling("logout", rpc::mcpLogout, "Forgot the tokens of {}."))
                .askingAtTerminal("Forget the tokens of {}?"),
            withServerName(calling("rm", rpc::mcpRemove, "Removed the MCP server {}."))
                .asking("Remove the MCP server {} and its keys?"),
        }};
}

} // namespace bazilion::cli
