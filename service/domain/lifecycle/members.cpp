#include "service/domain/lifecycle/members.h"

#include "core/protocol/service.h"
#include "service/domain/approvals/approvals.h"
#include "service/domain/inputs/inputs.h"
#include "service/domain/lifecycle/decisions.h"
#include "service/domain/mail/handoffs.h"
#include "service/domain/policy/edge_store.h"
#include "service/domain/policy/layouts.h"
#include "service/domain/policy/policies.h"
#include "service/domain/providers/providers.h"
#include "service/domain/results/results.h"
#include "service/domain/teams/agents.h"
#include "service/domain/teams/profiles.h"
#include "service/domain/teams/teams.h"
#include "service/domain/unsettled.h"

namespace bazilion::lifecycle {
namespace {

Result<Communication> communicationFor(Transaction& tx, const std::string& agentId, Placement placement) {
    if (placement == Placement::ProfileDefaults) {
        return agents::communicationOf(tx, agentId);
    }
    const bool isOpen = placement == Placement::Open;
    return Communication{isOpen, isOpen, isOpen, isOpen, isOpen};
}

/// Gives a member with no edges those of its placement, as the Team's next revision.
Result<Agent> place(Transaction& tx, const std::string& agentId, Placement placement, RevisionCause cause) {
    auto agent = TRY(agents::find(tx, agentId));
    const auto communication = TRY(communicationFor(tx, agent.id, placement));
    const auto self = Node::agent(agent.id);
    std::vector<policy::EdgeChange> changes;
    const auto connect = [&](const Node& other, bool inward, bool outward) {
        if (inward) {
            changes.push_back({{other, self}, std::nullopt, Posture::Allow});
        }
        if (outward) {
            changes.push_back({{self, other}, std::nullopt, Posture::Allow});
        }
    };
    connect(Node::user(), communication.userInput, communication.userOutput);
    connect(Node::outside(), communication.outsideInput, communication.outsideOutput);
    for (const auto& [member, name] : TRY(policies::membersOf(tx, agent.teamId))) {
        const bool isPeer = communication.peers && member != self;
        connect(member, isPeer, isPeer);
    }
    TRY(edge_store::revise(tx, agent.teamId, changes, cause, agent.name));
    tx.publish(event::agentUpdated, agent);
    return agent;
}

Status removeEdgesOf(Transaction& tx, const Agent& agent, RevisionCause cause) {
    const auto edges = TRY(edge_store::touching(tx, agent.teamId, Node::agent(agent.id)));
    TRY(edge_store::revise(tx, agent.teamId, policy::changesBetween(edges, {}), cause, agent.name));
    return {};
}

Result<Agent> memberAt(Transaction& tx, std::string_view reference, std::optional<std::int64_t> expectedRevision) {
    auto agent = TRY(agents::find(tx, reference));
    TRY(edge_store::teamAt(tx, agent.teamId, expectedRevision));
    return agent;
}

} // namespace

Result<Team> addTeam(Transaction& tx, const AddTeamParams& params) {
    auto team = TRY(teams::add(tx, params));
    team.revision = TRY(edge_store::revise(tx, team.id, {}, RevisionCause::Created));
    return team;
}

Status removeTeam(Transaction& tx, const RemoveTeamParams& params) {
    const auto team = TRY(edge_store::teamAt(tx, params.team, params.expectedRevision));
    TRY(layouts::forget(tx, layouts::ofTeam(team.id)));
    TRY(results::removeAllOf(tx, team.id));
    return teams::remove(tx, team);
}

Result<Agent> spawn(Transaction& tx, const SpawnAgentParams& params) {
    const auto profile = TRY(profiles::get(tx, params.profile));
    const auto team = TRY(edge_store::teamAt(tx, params.team, params.expectedRevision));
    const auto model = TRY(params.model ? providers::validModel(tx, *params.model) : profiles::modelOf(tx, profile));
    const auto id =
        TRY(agents::create(tx, profile, {team.id, params.name, model, params.reasoning.value_or(profile.reasoning)}));
    return place(tx, id, params.placement, RevisionCause::Spawned);
}

Result<Agent> move(Transaction& tx, const MoveAgentParams& params) {
    const auto agent = TRY(memberAt(tx, params.agent, params.expectedRevision));
    const auto team = TRY(edge_store::teamAt(tx, params.team, params.expectedTargetRevision));
    if (team.id == agent.teamId) {
        return fail(ErrorCode::InvalidInput, "{} is in the Team \"{}\" already. Choose another.", agent.name, team.id);
    }
    if (agent.workingConversationId) {
        return fail(ErrorCode::Conflict,
                    "{} is in the middle of a turn. Wait for its end or cancel it, then move the Agent.", agent.name);
    }
    TRY(agents::freeName(tx, team.id, agent.name, agent.id));
    TRY(removeEdgesOf(tx, agent, RevisionCause::MovedOut));
    TRY(tx.sql.run("UPDATE agents SET team_id = ?, moves = moves + 1 WHERE id = ?", team.id, agent.id));
    return place(tx, agent.id, params.placement, RevisionCause::MovedIn);
}

Result<Agent> setArchived(Transaction& tx, const ChangeAgentParams& params, bool archived) {
    const auto agent = TRY(memberAt(tx, params.agent, params.expectedRevision));
    TRY(tx.sql.run("UPDATE agents SET archived = ? WHERE id = ?", archived, agent.id));
    TRY(archived ? mail::abandonHandOffsTo(tx, agent.id, fmt::format("{} was archived.", agent.name)) : Status());
    tx.publish(event::changed, {Resource::Teams, agent.teamId});
    tx.publish(event::changed, {Resource::Policy, agent.teamId});
    tx.publish(event::changed, {Resource::Attention});
    return agents::announce(tx, agent.id);
}

Result<std::string> remove(Transaction& tx, const ChangeAgentParams& params) {
    const auto agent = TRY(memberAt(tx, params.agent, params.expectedRevision));
    const auto why = fmt::format("{} was deleted.", agent.name);
    const auto stranded = TRY(mail::closeHandOffsOf(tx, agent.id));
    TRY(unsettled::willRemove(tx, unsettled::Owner::Agents, agent.id));
    TRY(removeEdgesOf(tx, agent, RevisionCause::Deleted));
    for (const auto& input : TRY(inputs::listQueued(tx, agent.id))) {
        attachments::discard(tx, input.id);
    }
    TRY(tx.sql.run("INSERT INTO deleted_agents (id, name) VALUES (?, ?)", agent.id, agent.name));
    TRY(tx.sql.run("DELETE FROM agents WHERE id = ?", agent.id));
    for (const auto& id : TRY(approvals::pendingOf(tx, agent.id))) {
        TRY(decisions::close(tx, id, ApprovalStatus::Cancelled, why));
    }
    for (const auto& letter : stranded) {
        TRY(mail::abandonHandOff(tx, letter, why));
    }
    tx.publish(event::changed, {Resource::Triggers, agent.id});
    tx.publish(event::changed, {Resource::Attention});
    return agent.id;
}

} // namespace bazilion::lifecycle
