#include "service/tools/mcp/mcp_offer.h"

#include "core/base/ids.h"
#include "service/domain/inputs/attachments.h"
#include "service/domain/inputs/turn_records.h"
#include "service/mcp/elicitation.h"
#include "service/tools/coding/command_output.h"
#include "service/tools/mcp/mcp_results.h"

namespace bazilion {
namespace {

/// Beside the Agent's attachments, which a sandbox sees too.
Result<std::string> keepForAgent(const ToolContext& context, const std::string& name, std::string_view bytes) {
    const auto place = Path(newUuid()) / attachments::fileNameFrom(name);
    const auto uploads = context.home.uploads(context.turn.input.agentId);
    TRY(makeFolder((uploads / place).parent_path()));
    TRY(replaceFile(uploads / place, bytes));
    return ((context.turn.boundary.sandbox == SandboxKind::Off ? uploads : "/inputs") / place).string();
}

/// As the output of a command is saved. Returns the note that says where, if it could be.
std::string saveLongResult(std::string_view text, const ToolContext& context) {
    coding::CommandOutput output(context.redactor, [](const std::string& /*end*/) {}, context.outputFolder);
    output.take(text);
    output.finish();
    return output.file().empty() ? "" : fmt::format("[All of this result is in {}]\n", output.file().string());
}

/// The person may have switched it off, or removed it, since the turn began.
Status checkStillOffered(ToolContext& context, const McpHub::Connection& connection, const std::string& tool) {
    const auto& name = connection->name();
    const auto server = TRY(context.database.read([&](Transaction& tx) -> Result<mcp_servers::Stored> {
        auto found = TRY(mcp_servers::find(tx, name));
        const auto off = TRY(mcp_servers::switchedOffFor(tx, context.turn.input.agentId));
        found.config.enabled = found.config.enabled && !off.contains({name, ""}) && !off.contains({name, tool});
        return found;
    }));
    if (!server.config.enabled || context.integrations.mcp->connection(server) != connection) {
        return fail(ErrorCode::Denied,
                    "The person has switched this tool off, or changed its server. Go on without it.");
    }
    return {};
}

Result<ToolOutcome> runMcpTool(const McpHub::Connection& connection, const std::string& tool, const Json& arguments,
                               ToolContext& context) {
    constexpr Milliseconds betweenProgress{100};
    TRY(checkStillOffered(context, connection, tool));
    TRY(context.willWrite());
    Deadline nextProgress;
    const mcp::Host host{.showProgress =
                             [&](const std::string& line) {
                                 if (deadlineAfter({}) >= nextProgress) {
                                     nextProgress = deadlineAfter(betweenProgress);
                                     context.showOutput(toValidText(context.redactor.apply(line)));
                                 }
                             },
                         .elicit =
                             [&](const Json& request) {
                                 const auto ask = [&](Question draft) {
                                     draft.prompt = context.redactor.apply(draft.prompt);
                                     return context.ask(draft);
                                 };
                                 return mcp::elicitByAsking(connection->name(), request,
                                                            context.turn.attended ? mcp::Ask(ask) : nullptr);
                             }};
    const auto result = connection->call(tool, arguments, host, context.stop);
    // The call may have renewed a token.
    context.integrations.vault.teach(context.redactor, context.stop);
    auto outcome = outcomeOfMcpResult(TRY(result), context.stop, std::bind_front(keepForAgent, std::cref(context)));
    if (outcome.text.size() > maxOutputBytes) {
        outcome.text.insert(0, saveLongResult(outcome.text, context));
    }
    return outcome;
}

Tool toolOfServer(const McpHub::Connection& connection, const McpTool& tool) {
    constexpr std::size_t maxDescriptionBytes = 4096;
    // The server checks the arguments against its own schema.
    const auto prepare = [connection, name = tool.name](const Json& arguments) -> Result<Invocation> {
        if (!arguments.is_object()) {
            return fail(ErrorCode::InvalidInput, "They must be an object.");
        }
        return Invocation{.run = std::bind_front(runMcpTool, connection, name, arguments)};
    };
    const auto description = utf8Prefix(tool.description.empty() ? tool.name : tool.description, maxDescriptionBytes);
    return {{tool.offeredAs, toValidText(description), tool.inputSchema}, prepare};
}

} // namespace

Result<McpOffer> McpOffer::forAgent(Integrations& integrations, const std::string& agentId, Warner warn) {
    McpOffer offer;
    offer.m_warn = std::move(warn);
    const auto servers =
        TRY(integrations.database.read([&](Transaction& tx) -> Result<std::vector<mcp_servers::Stored>> {
            offer.m_switchedOff = TRY(mcp_servers::switchedOffFor(tx, agentId));
            return mcp_servers::list(tx);
        }));
    for (const auto& server : servers) {
        if (server.config.enabled && !offer.m_switchedOff.contains({server.config.name, ""})) {
            offer.m_sources.push_back({integrations.mcp->connection(server)});
        }
    }
    return offer;
}

std::optional<std::vector<Tool>> McpOffer::changedTools(std::stop_token stop) {
    for (const auto& source : m_sources) {
        if (!source.hasWarned) {
            source.connection->beginRefresh();
        }
    }
    bool hasChanged = false;
    for (auto& source : m_sources) {
        if (const auto tools = source.connection->awaitTools(stop)) {
            hasChanged = std::exchange(source.offered, *tools) != *tools || hasChanged;
            source.hasWarned = false;
        } else if (!stop.stop_requested() && !std::exchange(source.hasWarned, true)) {
            m_warn(tools.error());
        }
    }
    if (!hasChanged) {
        return std::nullopt;
    }
    std::vector<Tool> tools;
    std::set<std::string> names;
    for (const auto& source : m_sources) {
        for (const auto& tool : source.offered ? std::span(*source.offered) : std::span<const McpTool>()) {
            if (!m_switchedOff.contains({source.connection->name(), tool.name}) &&
                names.insert(tool.offeredAs).second) {
                tools.push_back(toolOfServer(source.connection, tool));
            }
        }
    }
    return tools;
}

} // namespace bazilion
