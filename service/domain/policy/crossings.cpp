#include "service/domain/policy/crossings.h"

#include "core/base/ids.h"
#include "service/domain/policy/attempts.h"
#include "service/domain/policy/edge_store.h"
#include "service/domain/settings/settings.h"
#include "service/domain/teams/agents.h"

namespace bazilion::crossings {
namespace {

bool leavesRecord(Recording recording, Verdict verdict) {
    switch (recording) {
    case Recording::Always: return true;
    case Recording::UnlessAllowed: return verdict != Verdict::Allow;
    case Recording::Denials: return verdict == Verdict::Deny;
    case Recording::UnlessDenied: return verdict != Verdict::Deny;
    case Recording::Never: break;
    }
    return false;
}

Result<policy::EdgeFact> factOf(Transaction& tx, const std::string& team, const policy::Ends& ends,
                                const Draft* draft) {
    policy::EdgeFact fact;
    fact.revision = TRY(tx.sql.value<std::int64_t>("SELECT revision FROM teams WHERE id = ?", team)).value_or(0);
    if (draft == nullptr || draft->team != team) {
        fact.posture = TRY(edge_store::postureOf(tx, team, ends));
    } else if (const auto edge = draft->edges.find(ends); edge != draft->edges.end()) {
        fact.posture = edge->second;
    }
    return fact;
}

} // namespace

Result<bool> isEnforced(Transaction& tx) {
    return TRY(settings::valueOf(tx, setting::policyEnforcement)) != "off";
}

Result<policy::Contact> contactOf(Transaction& tx, const Node& node) {
    if (!node.isMember()) {
        return node.kind == NodeKind::User ? policy::Contact::user() : policy::Contact::outside();
    }
    policy::Contact contact{{node}, policy::Standing::Missing};
    const auto rows = TRY(tx.sql.rows("SELECT name, team_id, archived FROM agents WHERE id = ?", node.id));
    if (rows.empty()) {
        contact.party.name = TRY(agents::lastName(tx, node.id.value_or("")));
        return contact;
    }
    bool archived = false;
    rows.front().into(contact.party.name, contact.party.teamId, archived);
    contact.standing = archived ? policy::Standing::Archived : policy::Standing::Active;
    return contact;
}

Result<Decision> evaluate(Transaction& tx, const policy::Contact& source, const policy::Contact& target,
                          const Draft* draft) {
    const bool enforced = draft != nullptr || TRY(isEnforced(tx));
    std::optional<Error> failure;
    auto decision =
        policy::authorize(source, target, enforced, [&](const std::string& team, const Node& from, const Node& to) {
            const auto fact = factOf(tx, team, {from, to}, draft);
            if (!fact) {
                failure = fact.error();
            }
            return fact.value_or(policy::EdgeFact());
        });
    return failure ? Result<Decision>(std::unexpected(*failure)) : std::move(decision);
}

Result<Ruling> decide(Transaction& tx, const Crossing& crossing, Recording recording) {
    const auto source = TRY(contactOf(tx, crossing.source));
    const auto target = TRY(contactOf(tx, crossing.target));
    auto decision = TRY(evaluate(tx, source, target));
    auto approvalId = crossing.approvedAs;
    if (decision.decision == Verdict::ApprovalRequired && approvalId) {
        decision = {Verdict::Allow, ReasonCode::Allowed, "The person approved it.", std::move(decision.edges)};
    } else if (decision.decision == Verdict::ApprovalRequired) {
        approvalId = newUuid();
    }
    Ruling ruling{{newUuid(), tx.now, crossing.kind, source.party, target.party, decision.decision, decision.reasonCode,
                   std::move(decision.reason), std::move(decision.edges), approvalId, crossing.conversationId}};
    if (leavesRecord(recording, decision.decision)) {
        TRY(attempts::record(tx, ruling.attempt));
    }
    if (decision.decision == Verdict::Allow) {
        ruling.permit = Permit(ruling.attempt);
    }
    return ruling;
}

} // namespace bazilion::crossings
