#include "service/domain/policy/edge_store.h"

#include "core/protocol/service.h"
#include "service/domain/limits.h"
#include "service/domain/teams/teams.h"

namespace bazilion::edge_store {
namespace {

std::string storedEnd(const Node& node) {
    return node.id.value_or(std::string(nameOf(node.kind)));
}

Node nodeOfEnd(std::string end) {
    const auto kind = enumFromName<NodeKind>(end);
    return kind ? Node{*kind} : Node::agent(std::move(end));
}

template <class... Values>
Result<policy::EdgeMap> selectEdges(Transaction& tx, const std::string& rest, const Values&... values) {
    policy::EdgeMap edges;
    for (const auto& row :
         TRY(tx.sql.rows("SELECT source, target, posture FROM edges WHERE team_id = ? AND " + rest, values...))) {
        std::string source;
        std::string target;
        auto posture = Posture::ApprovalRequired;
        row.into(source, target, posture);
        edges.emplace(policy::Ends(nodeOfEnd(std::move(source)), nodeOfEnd(std::move(target))), posture);
    }
    return edges;
}

} // namespace

Result<policy::EdgeMap> current(Transaction& tx, const std::string& team) {
    return selectEdges(tx, "until IS NULL", team);
}

Result<policy::EdgeMap> at(Transaction& tx, const std::string& team, std::int64_t revision) {
    return selectEdges(tx, "since <= ? AND (until IS NULL OR until > ?)", team, revision, revision);
}

Result<policy::EdgeMap> madeBy(Transaction& tx, const std::string& team, std::int64_t revision) {
    return selectEdges(tx, "since = ?", team, revision);
}

Result<policy::EdgeMap> touching(Transaction& tx, const std::string& team, const Node& node) {
    return selectEdges(tx, "until IS NULL AND ? IN (source, target)", team, storedEnd(node));
}

Result<std::optional<Posture>> postureOf(Transaction& tx, const std::string& team, const policy::Ends& ends) {
    const auto found = TRY(selectEdges(tx, "source = ? AND target = ? AND until IS NULL", team, storedEnd(ends.first),
                                       storedEnd(ends.second)));
    return found.empty() ? std::nullopt : std::optional(found.begin()->second);
}

Result<Team> teamAt(Transaction& tx, std::string_view slug, std::optional<std::int64_t> expectedRevision) {
    auto team = TRY(teams::get(tx, slug));
    TRY(checkRevision(fmt::format("The policy of \"{}\"", team.id), team.revision, expectedRevision));
    return team;
}

Result<std::int64_t> revise(Transaction& tx, const std::string& team, std::span<const policy::EdgeChange> changes,
                            RevisionCause cause, std::string_view detail) {
    TRY(tx.sql.run("UPDATE teams SET revision = revision + 1 WHERE id = ?", team));
    const auto revision = TRY(tx.sql.value<std::int64_t>("SELECT revision FROM teams WHERE id = ?", team)).value();
    TRY(tx.sql.run("INSERT INTO policy_revisions (team_id, revision, time, cause, detail) VALUES (?, ?, ?, ?, ?)", team,
                   revision, tx.now, cause, detail));
    for (const auto& change : changes) {
        const auto source = storedEnd(change.route.first);
        const auto target = storedEnd(change.route.second);
        if (change.before) {
            TRY(tx.sql.run(
                "UPDATE edges SET until = ? WHERE team_id = ? AND source = ? AND target = ? AND until IS NULL",
                revision, team, source, target));
        }
        if (change.after) {
            TRY(tx.sql.run("INSERT INTO edges (team_id, source, target, posture, since) VALUES (?, ?, ?, ?, ?)", team,
                           source, target, *change.after, revision));
        }
    }
    tx.publish(event::changed, {Resource::Policy, team});
    tx.publish(event::changed, {Resource::Teams, team});
    return revision;
}

Revision readRevision(const Row& row) {
    Revision revision;
    row.into(revision.revision, revision.time, revision.cause, revision.detail);
    return revision;
}

Result<std::vector<Revision>> history(Transaction& tx, const std::string& team) {
    return tx.sql.list(
        readRevision,
        "SELECT revision, time, cause, detail FROM policy_revisions WHERE team_id = ? ORDER BY revision DESC", team);
}

} // namespace bazilion::edge_store
