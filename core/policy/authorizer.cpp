#include "core/policy/authorizer.h"

namespace bazilion::policy {
namespace {

struct Leg {
    Party source;
    Party target;
    ReasonCode ifMissing;
};

std::vector<Leg> legsOf(const Party& source, const Party& target) {
    const auto outside = Contact::outside().party;
    const Leg leaving{source, outside, ReasonCode::SourceOutsideOutputDenied};
    const Leg entering{outside, target, ReasonCode::TargetOutsideInputDenied};
    if (target.node == outside.node) {
        return {leaving};
    }
    if (source.node == outside.node) {
        return {entering};
    }
    if (source.teamId && target.teamId && source.teamId != target.teamId) {
        return {leaving, entering};
    }
    return {{source, target, ReasonCode::NoAllowEdge}};
}

Decision denial(ReasonCode code, std::string reason) {
    return {Verdict::Deny, code, std::move(reason)};
}

std::optional<Decision> refusalOfEnds(const Contact& source, const Contact& target) {
    for (const auto* end : {&source, &target}) {
        if (end->standing == Standing::Missing) {
            return denial(ReasonCode::AgentNotFound, fmt::format("There is no Agent \"{}\".", end->party.name));
        }
    }
    for (const auto* end : {&source, &target}) {
        if (end->standing == Standing::Archived) {
            return denial(ReasonCode::AgentArchived, fmt::format("{} is archived.", end->party.name));
        }
    }
    const auto& from = source.party.node;
    const auto& to = target.party.node;
    if (from == to || (!from.isMember() && !to.isMember())) {
        return denial(ReasonCode::InvalidCommunicationPath, "A route needs two different ends, one of them an Agent.");
    }
    return std::nullopt;
}

} // namespace

Decision authorize(const Contact& source, const Contact& target, bool enforced, const EdgeLookup& lookUp) {
    if (auto refusal = refusalOfEnds(source, target)) {
        return std::move(*refusal);
    }
    if (!enforced) {
        return {Verdict::Allow, ReasonCode::EnforcementDisabled,
                "Team Policy enforcement is off, so no edge was consulted."};
    }
    Decision decision{Verdict::Allow, ReasonCode::Allowed, "The policy allows it."};
    for (const auto& leg : legsOf(source.party, target.party)) {
        const auto team = leg.source.teamId.value_or(leg.target.teamId.value_or(""));
        const auto fact = lookUp(team, leg.source.node, leg.target.node);
        decision.edges.push_back({team, fact.revision, leg.source, leg.target, fact.posture});
        if (!fact.posture && decision.decision != Verdict::Deny) {
            decision.decision = Verdict::Deny;
            decision.reasonCode = leg.ifMissing;
            decision.reason =
                fmt::format("The policy of \"{}\" has no edge {} → {}.", team, leg.source.name, leg.target.name);
        } else if (fact.posture == Posture::ApprovalRequired && decision.decision == Verdict::Allow) {
            decision.decision = Verdict::ApprovalRequired;
            decision.reasonCode = ReasonCode::ApprovalRequired;
            decision.reason = fmt::format("The edge {} → {} in \"{}\" needs the person's approval.", leg.source.name,
                                          leg.target.name, team);
        }
    }
    return decision;
}

std::string addressOf(const Party& party, const std::optional<std::string>& fromTeam) {
    return party.teamId && fromTeam && party.teamId != fromTeam ? *party.teamId + '/' + party.name : party.name;
}

} // namespace bazilion::policy
