#include "core/protocol/activity.h"

#include "app/cli/commands/commands.h"
#include "app/cli/views/approvals.h"

#include <map>

namespace bazilion::cli {
namespace {

Cell turnOutcomeCell(const TurnSummary& turn) {
    if (!turn.outcome || !turn.endedAt) {
        return {"running", Style::Good};
    }
    const std::chrono::duration<double> length = *turn.endedAt - turn.startedAt;
    return {fmt::format("{}, {:.1f} s", nameOf(*turn.outcome), length.count()),
            turn.outcome == TurnOutcome::Completed ? Style::Plain : Style::Bad};
}

Cell attemptOutcomeCell(const Attempt& attempt) {
    switch (attempt.decision) {
    case Verdict::Allow: return attempt.approvalId ? "approved" : "allowed";
    case Verdict::ApprovalRequired: return {"held", Style::Warning};
    default: return {fmt::format("denied: {}", nameOf(attempt.reasonCode)), Style::Bad};
    }
}

void printActivity(const Activity& activity, const std::string& team, const std::vector<Agent>& agents) {
    std::multimap<Timestamp, std::vector<Cell>> rows;
    for (const auto& each : activity.attempts) {
        rows.emplace(each.time,
                     std::vector<Cell>{localTime(each.time), nameOf(each.origin),
                                       routeBetween(each.source, each.target, team), attemptOutcomeCell(each)});
    }
    for (const auto& turn : activity.turns) {
        const auto agent = std::ranges::find(agents, turn.agentId, &Agent::id);
        const auto who =
            fmt::format("{}, woken by {}", agent == agents.end() ? turn.agentId : agent->name, nameOf(turn.source));
        rows.emplace(turn.startedAt, std::vector<Cell>{localTime(turn.startedAt), "turn", who, turnOutcomeCell(turn)});
    }
    if (activity.hasOlder) {
        err().line("Earlier ones are left out. Raise --limit to see them.", Style::Dim);
    }
    Table table({"TIME", "WHAT", "WHO", "OUTCOME"});
    for (auto& [time, row] : rows) {
        table.add(std::move(row));
    }
    table.print("Nothing has happened in that time. --since looks further back.");
}

Result<Exit> showActivity(Session& session, const ActivityParams& params) {
    const auto activity = TRY(session.call(rpc::teamActivity, params));
    const auto agents = TRY(session.call(rpc::agentList, {.all = true})).items;
    return session.report(activity, [&](const Activity& shown) { printActivity(shown, params.team, agents); });
}

} // namespace

Command activityCommand() {
    return command("activity", rpc::teamActivity.summary, showActivity).positional({"team"});
}

} // namespace bazilion::cli
