#include "core/policy/edges.h"

#include "core/text/strings.h"

#include <set>

namespace bazilion::policy {
namespace {

std::string nameIn(const MemberNames& members, const Node& node) {
    if (!node.isMember()) {
        return node.kind == NodeKind::User ? "user" : "outside";
    }
    const auto found = members.find(node);
    if (found == members.end()) {
        return headline(node.id.value_or("?"), 80);
    }
    // A member must not pass for one of the fixed ends.
    const auto lower = asciiLower(found->second);
    return (lower == "user" || lower == "outside" ? "agent:" : "") + found->second;
}

std::optional<std::string> spelled(std::optional<Posture> posture) {
    return posture ? std::optional(std::string(nameOf(*posture))) : std::nullopt;
}

std::optional<std::string> faultOf(const Ends& route, const MemberNames& members) {
    for (const auto& end : {route.first, route.second}) {
        if (end.isMember() && !members.contains(end)) {
            return fmt::format("names the unknown {} \"{}\". Give it one from the roster", nameOf(end.kind),
                               nameIn(members, end));
        }
        if (!end.isMember() && end.id) {
            return fmt::format("gives {} an id. Leave that out", nameOf(end.kind));
        }
    }
    if (route.first == route.second) {
        return "is a self-edge. Give it two different ends";
    }
    if (!route.first.isMember() && !route.second.isMember()) {
        return "touches no member of the Team. At least one end must be one";
    }
    return std::nullopt;
}

} // namespace

EdgeMap toMap(std::span<const Edge> edges) {
    EdgeMap map;
    for (const auto& edge : edges) {
        map.emplace(Ends(edge.source(), edge.target()), edge.posture);
    }
    return map;
}

std::vector<Edge> toEdges(const EdgeMap& edges) {
    std::vector<Edge> list;
    list.reserve(edges.size());
    for (const auto& [route, posture] : edges) {
        list.push_back(Edge::between(route.first, route.second, posture));
    }
    return list;
}

std::string labelOf(const Ends& route, const MemberNames& members) {
    return fmt::format("{} → {}", nameIn(members, route.first), nameIn(members, route.second));
}

Status checkEdges(std::span<const Edge> edges, const MemberNames& members) {
    std::set<Ends> seen;
    for (const auto& edge : edges) {
        const Ends route(edge.source(), edge.target());
        auto fault = faultOf(route, members);
        if (!fault && !seen.insert(route).second) {
            fault = "is a duplicate. Keep one edge for each direction";
        }
        if (fault) {
            return fail(ErrorCode::InvalidInput, "The edge {} → {} {}.", nameIn(members, route.first),
                        nameIn(members, route.second), *fault);
        }
    }
    return {};
}

std::vector<EdgeChange> changesBetween(const EdgeMap& before, const EdgeMap& after) {
    std::vector<EdgeChange> changes;
    for (const auto& [route, posture] : after) {
        if (const auto old = before.find(route); old == before.end()) {
            changes.push_back({route, std::nullopt, posture});
        } else if (old->second != posture) {
            changes.push_back({route, old->second, posture});
        }
    }
    for (const auto& [route, posture] : before) {
        if (!after.contains(route)) {
            changes.push_back({route, posture, std::nullopt});
        }
    }
    return changes;
}

std::vector<Difference> describe(std::span<const EdgeChange> changes, const MemberNames& members) {
    std::vector<Difference> differences;
    differences.reserve(changes.size());
    for (const auto& change : changes) {
        differences.push_back(
            {DifferenceSubject::Edge, labelOf(change.route, members), spelled(change.before), spelled(change.after)});
    }
    return differences;
}

} // namespace bazilion::policy
