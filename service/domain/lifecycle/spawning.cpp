#include "service/domain/lifecycle/spawning.h"

#include "core/text/strings.h"
#include "core/text/utf8.h"
#include "service/domain/lifecycle/members.h"
#include "service/domain/limits.h"
#include "service/domain/names.h"
#include "service/domain/policy/edge_store.h"
#include "service/domain/policy/layouts.h"
#include "service/domain/policy/policies.h"
#include "service/domain/providers/providers.h"
#include "service/domain/teams/agents.h"
#include "service/domain/teams/profiles.h"
#include "service/domain/teams/teams.h"
#include "service/domain/teams/user_md.h"
#include "service/domain/templates/templates.h"

#include <set>

namespace bazilion::spawning {
namespace {

/// Slots to Agents, or Agents to slots. The user and the outside stay themselves.
class Counterparts {
public:
    void pair(const Node& from, const Node& to) { m_nodes.emplace(from, to); }

    policy::EdgeMap of(std::span<const Edge> edges) const {
        policy::EdgeMap mapped;
        for (const auto& edge : edges) {
            if (m_nodes.contains(edge.source()) && m_nodes.contains(edge.target())) {
                mapped.emplace(policy::Ends(m_nodes.at(edge.source()), m_nodes.at(edge.target())), edge.posture);
            }
        }
        return mapped;
    }

    std::vector<NodePosition> of(std::span<const NodePosition> positions) const {
        std::vector<NodePosition> mapped;
        for (const auto& position : positions) {
            if (m_nodes.contains(position.node)) {
                mapped.push_back({m_nodes.at(position.node), position.x, position.y});
            }
        }
        return mapped;
    }

private:
    std::map<Node, Node> m_nodes{{Node::user(), Node::user()}, {Node::outside(), Node::outside()}};
};

/// The revision of the Team's policy, or 0 where the Team will be made.
Result<std::int64_t> checkDestination(Transaction& tx, const std::string& slug, const SpawnTemplateParams& params) {
    const auto team = teams::get(tx, slug);
    if (!team && (team.error().code != ErrorCode::NotFound || params.mode == SpawnMode::Append)) {
        return std::unexpected(team.error());
    }
    const auto revision = team ? team->revision : 0;
    TRY(checkRevision(fmt::format("The policy of \"{}\"", slug), revision, params.expectedTeamRevision));
    if (params.link && TRY(inspectProject(tx.home, *params.link)).root != (team ? team->root : "") && team) {
        return fail(ErrorCode::Conflict,
                    "The Team \"{}\" already exists, in {}. Leave the folder out, or choose another slug.", slug,
                    team->root);
    }
    if (team && team->memberCount > 0 && params.mode == SpawnMode::Initialize) {
        return fail(ErrorCode::Conflict,
                    "The Team \"{}\" already has members, and initialize needs an absent or empty Team. Use the mode "
                    "append, or another slug.",
                    slug);
    }
    return revision;
}

std::string takeName(const std::string& wanted, std::set<std::string>& taken) {
    constexpr std::size_t roomBeforeNumber = 58;
    const auto stem =
        agents::validAgentName(wanted + "-99999") ? wanted : std::string(utf8Prefix(wanted, roomBeforeNumber));
    auto name = wanted;
    for (int number = 2; !taken.insert(foldCase(name)).second; ++number) {
        name = fmt::format("{}-{}", stem, number);
    }
    return name;
}

} // namespace

Result<Spawning> preview(Transaction& tx, const SpawnTemplateParams& params) {
    const auto source = TRY(templates::templateAt(tx, params.id, params.expectedRevision));
    if (source.design.roster.empty()) {
        return fail(ErrorCode::InvalidInput,
                    "The Team Template \"{}\" has no slots. Add an Agent template to its roster.", source.id);
    }
    Spawning plan{.templateId = source.id, .templateRevision = source.revision, .edges = source.design.edges};
    plan.teamId = TRY(validSlug("A Team's slug", params.team));
    plan.teamRevision = TRY(checkDestination(tx, plan.teamId, params));
    std::set<std::string> taken;
    for (const auto& [node, name] : TRY(policies::membersOf(tx, plan.teamId))) {
        taken.insert(foldCase(name));
    }
    for (const auto& slot : source.design.roster) {
        const auto profile = TRY(profiles::get(tx, slot.profileId));
        const auto named = slot.modelOverride ? slot.modelOverride : params.model;
        const auto model = TRY(named ? providers::validModel(tx, *named) : profiles::modelOf(tx, profile));
        plan.agents.push_back({slot.id, takeName(slot.name(), taken), profile.id, model,
                               slot.reasoningLevel.value_or(profile.reasoning)});
    }
    return plan;
}

Result<Spawning> spawn(Transaction& tx, const SpawnTemplateParams& params) {
    auto plan = TRY(preview(tx, params));
    const auto source = TRY(templates::get(tx, {plan.templateId}));
    if (plan.teamRevision == 0) {
        TRY(lifecycle::addTeam(tx, {.slug = plan.teamId, .link = params.link}));
    }
    Counterparts agentsOfSlots;
    for (auto& planned : plan.agents) {
        const auto profile = TRY(profiles::get(tx, planned.profileId));
        planned.id = TRY(agents::create(tx, profile, {plan.teamId, planned.name, planned.model, planned.reasoning}));
        agentsOfSlots.pair(Node::slot(planned.slotId), Node::agent(*planned.id));
    }
    plan.teamRevision =
        TRY(edge_store::revise(tx, plan.teamId, policy::changesBetween({}, agentsOfSlots.of(plan.edges)),
                               RevisionCause::TemplateSpawned, source.id));
    TRY(user_md::start(tx, plan.teamId, source.design.userMd.value_or("")));
    if (params.mode == SpawnMode::Initialize) {
        TRY(tx.sql.run("UPDATE lineage SET team_id = NULL WHERE team_id = ?", plan.teamId));
        TRY(layouts::put(tx, layouts::ofTeam(plan.teamId), agentsOfSlots.of(source.positions)));
    }
    for (const auto& planned : plan.agents) {
        TRY(tx.sql.run("INSERT INTO lineage (agent_id, template_id, template_revision, slot_id, team_id, "
                       "policy_revision) VALUES (?, ?, ?, ?, ?, ?)",
                       planned.id, source.id, source.revision, planned.slotId, plan.teamId, plan.teamRevision));
        TRY(agents::announce(tx, *planned.id));
    }
    return plan;
}

Result<TeamTemplate> saveTeamAsTemplate(Transaction& tx, const SaveTeamAsTemplateParams& params) {
    const auto team = TRY(edge_store::teamAt(tx, params.team, params.expectedRevision));
    Design design{params.name.value_or(team.name)};
    design.userMd = TRY(user_md::get(tx, {team.id})).content;
    Counterparts slotsOfAgents;
    for (const auto& agent : TRY(agents::list(tx, {team.id}))) {
        const auto profile = profiles::get(tx, agent.profileId);
        if (!profile) {
            return fail(profile.error().code,
                        "{} was made from the Agent template \"{}\", which is gone. Create one with that id again.",
                        agent.name, agent.profileId);
        }
        Slot slot{fmt::format("slot-{}", design.roster.size() + 1), profile->id, agent.name};
        if (agent.model != TRY(profiles::modelOf(tx, *profile))) {
            slot.modelOverride = agent.model;
        }
        if (agent.reasoning != profile->reasoning) {
            slot.reasoningLevel = agent.reasoning;
        }
        slotsOfAgents.pair(Node::agent(agent.id), Node::slot(slot.id));
        design.roster.push_back(std::move(slot));
    }
    const auto live = TRY(policies::get(tx, {team.id}));
    design.edges = policy::toEdges(slotsOfAgents.of(live.edges));
    return templates::save(tx, {params.id, 0, std::move(design), slotsOfAgents.of(live.positions)});
}

} // namespace bazilion::spawning
