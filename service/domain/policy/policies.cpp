#include "service/domain/policy/policies.h"

#include "core/text/strings.h"
#include "service/domain/documents.h"
#include "service/domain/policy/crossings.h"
#include "service/domain/policy/edge_store.h"
#include "service/domain/policy/layouts.h"
#include "service/domain/teams/agents.h"
#include "service/domain/teams/teams.h"

namespace bazilion::policies {
namespace {

constexpr std::string_view policyFileKind = "bazilion.team-policy";

struct PolicyFile {
    std::string teamId;
    std::optional<std::int64_t> expectedRevision;
    std::vector<Edge> edges;

    static constexpr auto fields() {
        return std::tuple{
            field("teamId", &PolicyFile::teamId),
            field("expectedRevision", &PolicyFile::expectedRevision),
            field("edges", &PolicyFile::edges),
        };
    }
};

Result<policy::EdgeMap> edgesAt(Transaction& tx, const Team& team, std::optional<std::int64_t> revision) {
    if (!revision) {
        return edge_store::current(tx, team.id);
    }
    if (*revision < 1 || *revision > team.revision) {
        return fail(ErrorCode::NotFound, "The policy of \"{}\" has no revision {}. It has 1 to {}.", team.id, *revision,
                    team.revision);
    }
    return edge_store::at(tx, team.id, *revision);
}

/// Adds the Agents that these edges name and that have left.
Status addFormerMembers(Transaction& tx, policy::MemberNames& members, const policy::EdgeMap& edges) {
    for (const auto& [ends, posture] : edges) {
        for (const auto& end : {ends.first, ends.second}) {
            if (end.id && !members.contains(end)) {
                auto name = TRY(agents::lastName(tx, *end.id));
                members.emplace(end, std::move(name));
            }
        }
    }
    return {};
}

Result<std::vector<policy::EdgeChange>> changesTo(Transaction& tx, const std::string& team,
                                                  std::span<const Edge> edges) {
    const auto members = TRY(membersOf(tx, team));
    TRY(policy::checkEdges(edges, members));
    const auto present = TRY(edge_store::current(tx, team));
    return policy::changesBetween(present, policy::toMap(edges));
}

Result<Policy> commitChanges(Transaction& tx, const std::string& team, std::span<const policy::EdgeChange> changes,
                             RevisionCause cause, std::string_view detail = {}) {
    if (!changes.empty()) {
        TRY(edge_store::revise(tx, team, changes, cause, detail));
    }
    return get(tx, {team});
}

Result<Node> memberEndpoint(Transaction& tx, const std::string& team, std::string_view text) {
    const auto contact = TRY(parseEndpoint(tx, team, text));
    if (contact.party.node.isMember() && contact.party.teamId != team) {
        return fail(ErrorCode::NotFound,
                    "The Team \"{}\" has no Agent \"{}\". Name a member; other Teams are reached through \"outside\".",
                    team, policy::addressOf(contact.party, team));
    }
    return contact.party.node;
}

/// What the Team's templates spawned, with the members that have come and gone since.
Result<policy::EdgeMap> spawnedEdges(Transaction& tx, const std::string& team, const policy::MemberNames& members,
                                     std::vector<Difference>& differences) {
    const auto spawned = TRY(tx.sql.column("SELECT agent_id FROM lineage WHERE team_id = ?", team));
    if (spawned.empty()) {
        return fail(
            ErrorCode::NotFound,
            "The Team \"{}\" was not spawned from a Team Template. Name a revision of its policy to compare with.",
            team);
    }
    for (const auto& [node, name] : members) {
        if (std::ranges::find(spawned, node.id) == spawned.end()) {
            differences.push_back({DifferenceSubject::Member, name, std::nullopt, name});
        }
    }
    for (const auto& id : spawned) {
        if (!members.contains(Node::agent(id))) {
            const auto name = TRY(agents::lastName(tx, id));
            differences.push_back({DifferenceSubject::Member, name, name, std::nullopt});
        }
    }
    policy::EdgeMap edges;
    for (const auto revision :
         TRY(tx.sql.column<std::int64_t>("SELECT DISTINCT policy_revision FROM lineage WHERE team_id = ?", team))) {
        edges.merge(TRY(edge_store::madeBy(tx, team, revision)));
    }
    return edges;
}

} // namespace

Result<policy::MemberNames> membersOf(Transaction& tx, const std::string& team) {
    policy::MemberNames members;
    for (const auto& row : TRY(tx.sql.rows("SELECT id, name FROM agents WHERE team_id = ?", team))) {
        std::string id;
        std::string name;
        row.into(id, name);
        members.emplace(Node::agent(id), name);
    }
    return members;
}

Result<policy::Contact> parseEndpoint(Transaction& tx, const std::string& team, std::string_view text) {
    constexpr std::string_view prefix = "agent:";
    const auto word = asciiLower(trimmed(text));
    if (word == "user") {
        return policy::Contact::user();
    }
    if (word == "outside" || word == nameOf(NodeKind::Outside)) {
        return policy::Contact::outside();
    }
    if (!word.starts_with(prefix)) {
        return fail(ErrorCode::InvalidInput, "\"{0}\" is not an endpoint. Write user, outside, or agent:{0}",
                    headline(text, 80));
    }
    const auto reference = trimmed(text).substr(prefix.size());
    const auto agent = agents::findFrom(tx, team, reference);
    if (agent) {
        return crossings::contactOf(tx, Node::agent(agent->id));
    }
    if (agent.error().code != ErrorCode::NotFound) {
        return std::unexpected(agent.error());
    }
    return policy::Contact{{Node::agent(""), headline(reference, 80)}, policy::Standing::Missing};
}

Result<Policy> get(Transaction& tx, const GetPolicyParams& params) {
    const auto team = TRY(teams::get(tx, params.team));
    const auto edges = TRY(edgesAt(tx, team, params.revision));
    Policy found{
        .teamId = team.id, .revision = params.revision.value_or(team.revision), .edges = policy::toEdges(edges)};
    found.enforced = TRY(crossings::isEnforced(tx));
    policy::MemberNames present;
    for (const auto& agent : TRY(agents::list(tx, {team.id, true}))) {
        found.members.push_back({agent.id, agent.name, agent.status == AgentStatus::Archived});
        present.emplace(Node::agent(agent.id), agent.name);
    }
    auto named = present;
    TRY(addFormerMembers(tx, named, edges));
    for (const auto& [node, name] : named) {
        if (!present.contains(node)) {
            found.members.push_back({.id = *node.id, .name = name, .former = true});
        }
    }
    found.positions = TRY(layouts::get(tx, layouts::ofTeam(team.id), named));
    return found;
}

Result<Policy> save(Transaction& tx, const SavePolicyParams& params) {
    const auto team = TRY(edge_store::teamAt(tx, params.team, params.expectedRevision));
    const auto changes = TRY(changesTo(tx, team.id, params.edges));
    return commitChanges(tx, team.id, changes, RevisionCause::Saved);
}

Result<Policy> setEdge(Transaction& tx, const SetEdgeParams& params) {
    const auto team = TRY(edge_store::teamAt(tx, params.team, params.expectedRevision));
    policy::EdgeChange change;
    change.route.first = TRY(memberEndpoint(tx, team.id, params.source));
    change.route.second = TRY(memberEndpoint(tx, team.id, params.target));
    const auto members = TRY(membersOf(tx, team.id));
    TRY(policy::checkEdges(policy::toEdges({{change.route, Posture::Allow}}), members));
    change.before = TRY(edge_store::postureOf(tx, team.id, change.route));
    change.after = enumFromName<Posture>(nameOf(params.posture));
    return commitChanges(tx, team.id, std::span(&change, change.before == change.after ? 0 : 1), RevisionCause::Saved);
}

Result<Policy> restore(Transaction& tx, const RestorePolicyParams& params) {
    const auto team = TRY(edge_store::teamAt(tx, params.team, params.expectedRevision));
    const auto members = TRY(membersOf(tx, team.id));
    auto edges = TRY(edgesAt(tx, team, params.revision));
    const auto hasLeft = [&](const Node& node) { return node.isMember() && !members.contains(node); };
    std::erase_if(edges, [&](const auto& edge) { return hasLeft(edge.first.first) || hasLeft(edge.first.second); });
    const auto changes = TRY(changesTo(tx, team.id, policy::toEdges(edges)));
    return commitChanges(tx, team.id, changes, RevisionCause::Restored, std::to_string(params.revision));
}

Result<std::vector<Difference>> diff(Transaction& tx, const DiffPolicyParams& params) {
    const auto team = TRY(teams::get(tx, params.team));
    auto members = TRY(membersOf(tx, team.id));
    std::vector<Difference> differences;
    const auto before =
        TRY(params.from ? edgesAt(tx, team, params.from) : spawnedEdges(tx, team.id, members, differences));
    const auto after = TRY(edgesAt(tx, team, params.to));
    TRY(addFormerMembers(tx, members, before));
    TRY(addFormerMembers(tx, members, after));
    std::ranges::move(policy::describe(policy::changesBetween(before, after), members),
                      std::back_inserter(differences));
    return differences;
}

Result<Document> exportFile(Transaction& tx, const TeamId& params) {
    auto found = TRY(get(tx, {params.team}));
    return documents::write(toJson(PolicyFile{found.teamId, found.revision, std::move(found.edges)}), policyFileKind);
}

Result<ImportResult> importFile(Transaction& tx, const ImportPolicyParams& params) {
    const auto file = TRY(documents::read<PolicyFile>(params.document, policyFileKind));
    const auto expected = params.expectedRevision ? params.expectedRevision : file.expectedRevision;
    const auto team = TRY(teams::get(tx, params.team));
    if (asciiLower(trimmed(file.teamId)) != team.id) {
        return fail(
            ErrorCode::InvalidInput,
            "The file is the policy of \"{}\", not of \"{}\". To reuse a policy, save its Team as a Team Template.",
            headline(file.teamId, 80), team.id);
    }
    if (params.apply) {
        TRY(edge_store::teamAt(tx, team.id, expected));
    }
    const auto changes = TRY(changesTo(tx, team.id, file.edges));
    const auto members = TRY(membersOf(tx, team.id));
    ImportResult result{team.id, params.apply, team.revision, expected && expected != team.revision,
                        policy::describe(changes, members)};
    if (params.apply) {
        result.revision = TRY(commitChanges(tx, team.id, changes, RevisionCause::Imported)).revision;
    }
    return result;
}

} // namespace bazilion::policies
