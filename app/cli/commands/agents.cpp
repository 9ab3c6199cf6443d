#include "app/cli/chat/printer.h"
#include "app/cli/commands/commands.h"
#include "app/cli/commands/persona.h"
#include "app/cli/terminal/table.h"
#include "core/protocol/doctor.h"
#include "core/protocol/teams.h"

namespace bazilion::cli {
namespace {

Cell statusCell(const Agent& agent) {
    switch (agent.status) {
    case AgentStatus::Idle: return nameOf(agent.status);
    case AgentStatus::Running: return {nameOf(agent.status), Style::Good};
    case AgentStatus::Archived: return {nameOf(agent.status), Style::Dim};
    default: return {nameOf(agent.status), Style::Warning};
    }
}

void printAgents(const Items<Agent>& agents) {
    Table table({"NAME", "TEAM", "STATUS", "MODEL", "ID"});
    for (const auto& agent : agents.items) {
        auto status = statusCell(agent);
        status.text += agent.unread ? ", unread reply" : "";
        table.add({agent.name, agent.teamId, status, agent.model, {agent.id, Style::Dim}});
    }
    table.print("No Agents. Make one with: bazilion setup");
}

void printAgentFacts(const Agent& agent) {
    Table table;
    table.add({"Name", agent.name})
        .add({"Id", agent.id})
        .add({"Team", agent.teamId})
        .add({"Status", statusCell(agent)})
        .add({"Model", agent.model})
        .add({"Reasoning", nameOf(agent.reasoning)})
        .add({"Template", agent.profileId})
        .add({"Home", agent.path});
    if (agent.lineage) {
        table.add({"Spawned by", fmt::format("{}, revision {}", agent.lineage->templateId, agent.lineage->revision)});
    }
    if (agent.unread) {
        table.add({"Unread reply", fmt::format("bazilion conversation show {} {}", agent.id,
                                               agent.unreadConversationId.value_or(agent.conversationId))});
    }
    if (agent.unreadMail > 0) {
        table.add({"Unread mail", std::to_string(agent.unreadMail)});
    }
    if (agent.heldAttempts > 0) {
        table.add({"Held", {fmt::format("{} (bazilion approval list)", agent.heldAttempts), Style::Warning}});
    }
    table.print();
}

void printAgent(const Agent& agent) {
    printAgentFacts(agent);
    printPersona(agent.persona);
}

void printCancellation(const Cancellation& result) {
    out().line(result.cancelled ? "Cancelled the turn." : "No turn was running.");
}

void printRoutes(const Items<RouteTools>& routes) {
    for (const auto& route : routes.items) {
        if (&route != routes.items.data()) {
            out().line();
        }
        out().line(fmt::format("{}: a {} turn, with commands {}", nameOf(route.route), nameOf(route.kind),
                               placeOf(route.sandbox)),
                   Style::Bold);
        out().line(route.reason).line(fmt::format("Credentials: {}", route.credentials));
        Table table({"TOOL", "OFFERED", "WHY"});
        for (const auto& tool : route.tools) {
            table.add({tool.name, tool.offered ? Cell("yes", Style::Good) : Cell("no", Style::Dim), tool.reason});
        }
        table.print("No tools.");
    }
}

void printMoved(const Agent& agent) {
    out().line(fmt::format("{} is now in the Team {}. See its edges with: bazilion team policy show {}", agent.name,
                           agent.teamId, agent.teamId));
}

Result<Exit> deleteAgent(Session& session, const ChangeAgentParams& params) {
    TRY(session.checkCanConfirm(fmt::format("Delete the Agent {}?", params.agent)));
    const auto agent = TRY(session.call(rpc::agentGet, {params.agent}));
    const auto revision = TRY(session.call(rpc::teamGet, {agent.teamId})).revision;
    TRY(session.confirm(
        fmt::format("Delete the Agent {}/{} with its home and all its conversations?", agent.teamId, agent.name)));
    return session.report(
        TRY(session.call(rpc::agentDelete, {agent.id, params.expectedRevision.value_or(revision)})),
        [&](const Empty& /*reply*/) { out().line(fmt::format("Deleted the Agent {}.", agent.name)); });
}

Command withAnyAgent(Command command) {
    return std::move(command).positional({"agent"}).taking("agent", Value::AnyAgent);
}

} // namespace

Command agentCommands() {
    return {.name = "agent",
            .summary = "Makes Agents and chats with them",
            .commands = {
                chatCommand(),
                calling("list", rpc::agentList, printAgents),
                withAnyAgent(calling("show", rpc::agentGet, printAgent)),
                calling("spawn", rpc::agentSpawn, printAgentFacts),
                calling("edit", rpc::agentEdit, printAgentFacts).positional({"agent"}),
                calling("move", rpc::agentMove, printMoved).positional({"agent"}),
                calling("archive", rpc::agentArchive, "Archived {}. See it with: bazilion agent list --all")
                    .positional({"agent"}),
                withAnyAgent(calling("unarchive", rpc::agentUnarchive, "{} is back.")),
                withAnyAgent(command("delete", rpc::agentDelete.summary, deleteAgent)).askingItself(),
                withAnyAgent(inspectCommand()),
                calling("cancel", rpc::agentCancel, printCancellation).positional({"agent"}),
                continueCommand(),
                compactCommand(),
                calling("tools", rpc::agentTools, printRoutes).positional({"agent"}),
                homeCommands(),
            }};
}

} // namespace bazilion::cli
