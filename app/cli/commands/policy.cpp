#include "app/cli/commands/commands.h"
#include "app/cli/commands/documents.h"
#include "app/cli/views/approvals.h"
#include "app/cli/views/graphs.h"
#include "core/text/strings.h"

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

struct PolicyReplayOptions {
    std::string team;
    std::string file;

    static constexpr auto fields() {
        return std::tuple{field("team", &PolicyReplayOptions::team, "The Team's slug"),
                          field("file", &PolicyReplayOptions::file, "A policy file, or - for standard input")};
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

/// For a command whose own reply does not say it.
Status mentionEnforcement(Session& session, const std::string& team) {
    if (!session.json && !TRY(session.call(rpc::policyGet, {team})).enforced) {
        printEnforcementOff();
    }
    return {};
}

void printBlockRecords(const Items<Attempt>& blocks) {
    Table table({"TIME", "ORIGIN", "ROUTE", "CODE", "REASON"});
    for (const auto& block : blocks.items) {
        table.add({localTime(block.time), nameOf(block.origin), routeBetween(block.source, block.target),
                   nameOf(block.reasonCode), block.reason});
    }
    table.print("Nothing has been denied.");
}

Result<Exit> listBlockRecords(Session& session, const BlocksParams& params) {
    session.report(TRY(session.call(rpc::policyBlocks, params)), printBlockRecords);
    TRY(mentionEnforcement(session, params.team));
    return Exit::Done;
}

Result<Exit> exportPolicy(Session& session, const PolicyExportOptions& options) {
    return deliverDocument(session, TRY(session.call(rpc::policyExport, {options.team})), options.output);
}

void printReplay(const Replay& replay) {
    Table table({"ROUTE", "WAS", "WOULD BE", "ATTEMPTS", "LAST"});
    for (const auto& change : replay.changes) {
        table.add({routeBetween(change.source, change.target), nameOf(change.before), nameOf(change.after),
                   std::to_string(change.count), localTime(change.lastTime)});
    }
    table.print(fmt::format("Attempts in the last week: {}. None would be decided differently.", replay.attempts));
}

Result<Exit> replayPolicy(Session& session, const PolicyReplayOptions& options) {
    const auto text = TRY(readDocument(options.file));
    // A dry run refuses what an import would, in the same words.
    TRY(session.call(rpc::policyImport, {options.team, text}));
    const auto file = TRY(parseJson(decodeTextFile(text)));
    const auto draft = TRY(fromJson<std::vector<Edge>>(arrayAt(file, "edges")));
    return session.report(TRY(session.call(rpc::policyReplay, {options.team, draft})), printReplay);
}

Result<Exit> importPolicy(Session& session, const ImportPolicyParams& options) {
    auto params = options;
    params.document = TRY(readDocument(options.document));
    session.report(TRY(session.call(rpc::policyImport, params)),
                   [](const ImportResult& result) { printImport(result, fmt::format("The policy of {}", result.id)); });
    TRY(mentionEnforcement(session, params.team));
    return Exit::Done;
}

} // namespace

Command policyCommands() {
    return {.name = "policy",
            .summary = "Shows and changes who may write to whom",
            .commands = {
                calling("show", rpc::policyGet, printPolicy).positional({"team"}),
                calling("set", rpc::policySetEdge, printPolicy).positional({"team"}),
                calling("evaluate", rpc::policyEvaluate, printDecision).positional({"team"}).without("draft"),
                command("blocks", rpc::policyBlocks.summary, listBlockRecords).positional({"team"}),
                command("export", rpc::policyExport.summary, exportPolicy)
                    .positional({"team"})
                    .taking("output", Value::File)
                    .askingItself(),
                importing(command("import", rpc::policyImport.summary, importPolicy)).positional({"team"}),
                command("replay", "Shows which of the last week's attempts a policy file would decide differently",
                        replayPolicy)
                    .positional({"team", "file"})
                    .taking("file", Value::File),
                calling("diff", rpc::policyDiff, printDifferences).positional({"team"}),
                calling("history", rpc::policyHistory, printRevisions).positional({"team"}),
                calling("restore", rpc::policyRestore, printPolicy).positional({"team", "revision"}),
            }};
}

} // namespace bazilion::cli
