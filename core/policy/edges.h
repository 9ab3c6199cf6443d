#pragma once

#include "core/protocol/graph.h"

#include <map>
#include <span>

namespace bazilion::policy {

using Ends = std::pair<Node, Node>;
using EdgeMap = std::map<Ends, Posture>;
/// The Agents or slots of a graph.
using MemberNames = std::map<Node, std::string>;

EdgeMap toMap(std::span<const Edge> edges);
std::vector<Edge> toEdges(const EdgeMap& edges);

/// "lead → user". A member that has no name shows as its id.
std::string labelOf(const Ends& route, const MemberNames& members);

/// Refuses, by name, an end that is no member, a self-edge, an edge with no member, and a second edge for one route.
Status checkEdges(std::span<const Edge> edges, const MemberNames& members);

struct EdgeChange {
    Ends route;
    std::optional<Posture> before;
    std::optional<Posture> after;
};

std::vector<EdgeChange> changesBetween(const EdgeMap& before, const EdgeMap& after);
std::vector<Difference> describe(std::span<const EdgeChange> changes, const MemberNames& members);

} // namespace bazilion::policy
