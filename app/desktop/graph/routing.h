#pragma once

#include "app/desktop/graph/geometry.h"

namespace bazilion::graph {

/// Boxes that are at least this far apart let every edge pass between them.
inline constexpr double passage = 56;

/// The curve of an edge from the side of one box to the side of another, around `boxes`, which may include those two.
/// It keeps to its own side of the way, so the opposite edge never shares it. Edges with different `lane`s take a
/// corner at different distances. Empty where the two boxes cover it all.
QPolygonF routeEdge(const QRectF& source, const QRectF& target, std::span<const QRectF> boxes, std::size_t lane);

} // namespace bazilion::graph
