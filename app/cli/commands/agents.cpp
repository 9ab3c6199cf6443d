#include "app/cli/chat/printer.h"
#include "app/cli/commands/commands.h"
#include "app/cli/commands/persona.h"
#include "app/cli/terminal/table.h"
#include "core/protocol/doctor.h"

namespace bazilion::cli {
namespace {

Cell statusCell(const Agent& agent) {
    const auto whenBusy = agent.status == AgentStatus::Running ? Style::Good : Style::Warning;
    return {nameOf(agent.status), agent.status == AgentStatus::Idle ? Style::Plain : whenBusy};
}

void printAgents(const Items<Agent>& agents) {
    Table table({"NAME", "TEAM", "STATUS", "MODEL", "ID"});
    for (const auto& agent : agents.items) {
        table.add({agent.name, agent.teamId, statusCell(agent), agent.model, {agent.id, Style::Dim}});
    }
    table.print("No Agents. Make one with: bazilion setup");
}

void printAgentFacts(const Agent& agent) {
    Table()
        .add({"Name", agent.name})
        .add({"Id", agent.id})
        .add({"Team", agent.teamId})
        .add({"Status", statusCell(agent)})
        .add({"Model", agent.model})
        .add({"Reasoning", nameOf(agent.reasoning)})
        .add({"Template", agent.profileId})
        .add({"Home", agent.path})
        .print();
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

} // namespace

Command agentCommands() {
    return {.name = "agent",
            .summary = "Makes Agents and chats with them",
            .commands = {
                chatCommand(),
                calling("list", rpc::agentList, printAgents).accepting("all"),
                calling("show", rpc::agentGet, printAgent).positional({"agent"}),
                calling("spawn", rpc::agentSpawn, printAgentFacts),
                calling("edit", rpc::agentEdit, printAgentFacts).positional({"agent"}),
                calling("cancel", rpc::agentCancel, printCancellation).positional({"agent"}),
                continueCommand(),
                calling("tools", rpc::agentTools, printRoutes).positional({"agent"}),
            }};
}

} // namespace bazilion::cli
