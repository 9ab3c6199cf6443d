#include "app/cli/commands/commands.h"
#include "app/cli/commands/documents.h"
#include "app/cli/views/approvals.h"
#include "app/cli/views/graphs.h"

namespace bazilion::cli {
namespace {

struct PolicyExportOptions {
    std::string team;
    std::optional<std::string> output;

    static constexpr auto fields() {
        return std::tuple{field("team", &PolicyExportOptions::team, "The Team's slug"),
                          field("output", &PolicyExportOptions::output, "Write this file, and not standard output")};
    }
};

void printEnforcementOff() {
    out().line("Enforcement is off: no edge is consulted, and every message goes through.\n"
               "Turn it on with: bazilion config set BAZILION_TEAM_POLICY_ENFORCEMENT on",
               Style::Warning);
}

void printPolicy(const Policy& shown) {
    policy::MemberNames members;
    for (const auto& member : shown.members) {
        const auto* unlessFormer = member.archived ? " (archived)" : "";
        members.emplace(Node::agent(member.id), member.name + (member.former ? " (has left)" : unlessFormer));
    }
    out().line(fmt::format("The policy of {}, revision {}", shown.teamId, shown.revision), Style::Bold);
    printEdges(shown.edges, members);
    if (shown.enforced) {
        out().line("Every route that is not listed is denied.", Style::Dim);
    } else {
        printEnforcementOff();
    }
}

void printDecision(const Decision& decision) {
    constexpr std::array styles{Style::Good, Style::Warning, Style::Bad};
    Table table;
    table.add({"Decision", {nameOf(decision.decision), styles.at(static_cast<std::size_t>(decision.decision))}})
        .add({"Reason", fmt::format("{}: {}", nameOf(decision.reasonCode), decision.reason)});
    for (const auto& edge : decision.edges) {
        table.add({"Edge", fmt::format("{} in {}, revision {}: {}", routeBetween(edge.source, edge.target, edge.teamId),
                                       edge.teamId, edge.revision, postureCell(edge.posture).text)});
    }
    table.print();
    if (decision.reasonCode == ReasonCode::EnforcementDisabled) {
        printEnforcementOff();
    }
}

void printBlockRecords(const Items<Attempt>& blocks) {
    Table table({"TIME", "ORIGIN", "ROUTE", "CODE", "REASON"});
    for (const auto& block : blocks.items) {
        table.add({localTime(block.time), nameOf(block.origin), routeBetween(block.source, block.target),
                   nameOf(block.reasonCode), block.reason});
    }
    table.print("Nothing has been denied.");
}

Result<Exit> exportPolicy(Session& session, const PolicyExportOptions& options) {
    return deliverDocument(session, TRY(session.call(rpc::policyExport, {options.team})), options.output);
}

Result<Exit> importPolicy(Session& session, const ImportPolicyParams& options) {
    auto params = options;
    params.document = TRY(readDocument(options.document));
    return session.report(TRY(session.call(rpc::policyImport, params)), [](const ImportResult& result) {
        printImport(result, fmt::format("The policy of {}", result.id));
    });
}

} // namespace

Command policyCommands() {
    return {.name = "policy",
            .summary = "Shows and changes who may write to whom",
            .commands = {
                calling("show", rpc::policyGet, printPolicy).positional({"team"}),
                calling("set", rpc::policySetEdge, printPolicy).positional({"team"}),
                calling("evaluate", rpc::policyEvaluate, printDecision).positional({"team"}).without("draft"),
                calling("blocks", rpc::policyBlocks, printBlockRecords).positional({"team"}),
                command("export", rpc::policyExport.summary, exportPolicy)
                    .positional({"team"})
                    .taking("output", Value::File)
                    .askingItself(),
                importing(command("import", rpc::policyImport.summary, importPolicy)).positional({"team"}),
                calling("diff", rpc::policyDiff, printDifferences).positional({"team"}),
                calling("history", rpc::policyHistory, printRevisions).positional({"team"}),
                calling("restore", rpc::policyRestore, printPolicy).positional({"team", "revision"}),
            }};
}

} // namespace bazilion::cli
