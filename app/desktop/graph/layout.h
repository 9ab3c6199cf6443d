#pragma once

#include "app/desktop/graph/geometry.h"

namespace bazilion::graph {

/// The user on top, the outside at the bottom, and between them the members in rows, by their distance from the user.
/// Graphviz orders each row for few crossings; it is not thread-safe, so this is for the main thread. In a large Team,
/// members then change places to be near their neighbours.
Places arrange(std::span<const Node> members, const EdgeMap& edges);

/// Gives each node that has no place a free one, and leaves the others where they are.
void placeMissing(Places& places, std::span<const Node> members);

} // namespace bazilion::graph
