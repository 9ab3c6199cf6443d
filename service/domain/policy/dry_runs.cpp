#include "service/domain/policy/dry_runs.h"

#include "service/domain/policy/attempts.h"
#include "service/domain/policy/crossings.h"
#include "service/domain/policy/policies.h"
#include "service/domain/teams/teams.h"

namespace bazilion::dry_runs {
namespace {

Result<crossings::Draft> validDraft(Transaction& tx, const std::string& team, std::span<const Edge> edges) {
    const auto members = TRY(policies::membersOf(tx, team));
    TRY(policy::checkEdges(edges, members));
    return crossings::Draft{team, policy::toMap(edges)};
}

/// Nothing where the draft has no say: an end has gone, or neither is in its Team any more.
Result<std::optional<Verdict>> verdictUnder(Transaction& tx, const crossings::Draft& draft, const policy::Ends& ends) {
    const auto source = TRY(crossings::contactOf(tx, ends.first));
    const auto target = TRY(crossings::contactOf(tx, ends.second));
    const auto decision = TRY(crossings::evaluate(tx, source, target, &draft));
    const bool hasSay = std::ranges::find(decision.edges, draft.team, &ConsultedEdge::teamId) != decision.edges.end();
    return hasSay ? std::optional(decision.decision) : std::nullopt;
}

} // namespace

Result<Decision> evaluate(Transaction& tx, const EvaluateParams& params) {
    const auto team = TRY(teams::get(tx, params.team)).id;
    const auto source = TRY(policies::parseEndpoint(tx, team, params.source));
    const auto target = TRY(policies::parseEndpoint(tx, team, params.target));
    if (!params.draft) {
        return crossings::evaluate(tx, source, target);
    }
    const auto draft = TRY(validDraft(tx, team, *params.draft));
    return crossings::evaluate(tx, source, target, &draft);
}

Result<Replay> replay(Transaction& tx, const ReplayParams& params) {
    const auto team = TRY(teams::get(tx, params.team)).id;
    const auto draft = TRY(validDraft(tx, team, params.draft));
    Replay replay;
    std::map<policy::Ends, std::optional<Verdict>> verdicts;
    std::map<std::pair<policy::Ends, Verdict>, ReplayedRoute> changed;
    for (const auto& attempt : TRY(attempts::list(tx, {team, tx.now - std::chrono::weeks(1)}))) {
        const bool isSecondLook = attempt.origin == AttemptKind::MailRead ||
                                  (attempt.approvalId && attempt.decision != Verdict::ApprovalRequired);
        const policy::Ends ends(attempt.source.node, attempt.target.node);
        if (!verdicts.contains(ends)) {
            const auto verdict = TRY(verdictUnder(tx, draft, ends));
            verdicts.emplace(ends, verdict);
        }
        const auto after = verdicts.at(ends);
        if (isSecondLook || !after) {
            continue;
        }
        ++replay.attempts;
        if (*after != attempt.decision) {
            const ReplayedRoute newest{attempt.source, attempt.target, attempt.decision, *after, 0, attempt.time};
            ++changed.try_emplace({ends, attempt.decision}, newest).first->second.count;
        }
    }
    std::ranges::copy(std::views::values(changed), std::back_inserter(replay.changes));
    std::ranges::stable_sort(replay.changes, std::greater(), &ReplayedRoute::count);
    return replay;
}

} // namespace bazilion::dry_runs
