#pragma once

#include "core/policy/edges.h"

#include <QPolygonF>
#include <QRectF>

namespace bazilion::graph {

using policy::EdgeMap;
using policy::Ends;
/// The centre of each node.
using Places = std::map<Node, QPointF>;

inline constexpr QSizeF memberSize{168, 52};

QRectF boxOf(const Node& node, const QPointF& centre);
QRectF grown(const QRectF& box, double margin);
double lengthOf(const QPointF& vector);
/// Whether the segment passes through the inside of the box. Running along its side does not count.
bool crosses(const QPointF& from, const QPointF& to, const QRectF& box);
double distanceTo(const QPolygonF& line, const QPointF& point);
QPointF pointAlong(const QPolygonF& line, double fraction);

Places toPlaces(std::span<const NodePosition> positions);
std::vector<NodePosition> toPositions(const Places& places);

} // namespace bazilion::graph
