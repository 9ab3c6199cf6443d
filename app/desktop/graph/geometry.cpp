#include "app/desktop/graph/geometry.h"

#include <cmath>
#include <limits>

namespace bazilion::graph {

QRectF boxOf(const Node& node, const QPointF& centre) {
    const double width = node.isMember() ? memberSize.width() : node.kind == NodeKind::User ? 128 : 240;
    return {centre.x() - width / 2, centre.y() - memberSize.height() / 2, width, memberSize.height()};
}

QRectF grown(const QRectF& box, double margin) {
    return box.adjusted(-margin, -margin, margin, margin);
}

double lengthOf(const QPointF& vector) {
    return std::sqrt(QPointF::dotProduct(vector, vector));
}

bool crosses(const QPointF& from, const QPointF& to, const QRectF& box) {
    constexpr double slack = 0.01;
    if (std::max(from.x(), to.x()) <= box.left() + slack || std::min(from.x(), to.x()) >= box.right() - slack ||
        std::max(from.y(), to.y()) <= box.top() + slack || std::min(from.y(), to.y()) >= box.bottom() - slack) {
        return false;
    }
    // What is left to try is the axis across the segment.
    const auto along = to - from;
    const auto centre = box.center() - from;
    return std::abs(along.x() * centre.y() - along.y() * centre.x()) <
           (box.width() / 2 - slack) * std::abs(along.y()) + (box.height() / 2 - slack) * std::abs(along.x());
}

double distanceTo(const QPolygonF& line, const QPointF& point) {
    double nearest = std::numeric_limits<double>::infinity();
    for (qsizetype index = 1; index < line.size(); ++index) {
        const auto along = line[index] - line[index - 1];
        const auto offset = point - line[index - 1];
        const double share = QPointF::dotProduct(offset, along) / std::max(QPointF::dotProduct(along, along), 1e-9);
        nearest = std::min(nearest, lengthOf(offset - along * std::clamp(share, 0.0, 1.0)));
    }
    return nearest;
}

QPointF pointAlong(const QPolygonF& line, double fraction) {
    double left = 0;
    for (qsizetype index = 1; index < line.size(); ++index) {
        left += lengthOf(line[index] - line[index - 1]) * fraction;
    }
    for (qsizetype index = 1; index < line.size(); ++index) {
        const auto step = line[index] - line[index - 1];
        const double length = lengthOf(step);
        if (left < length) {
            return line[index - 1] + step * (left / length);
        }
        left -= length;
    }
    return line.isEmpty() ? QPointF() : line.back();
}

Places toPlaces(std::span<const NodePosition> positions) {
    // An imported file may hold any number.
    constexpr double farthest = 100000;
    Places places;
    for (const auto& position : positions) {
        if (std::abs(position.x) < farthest && std::abs(position.y) < farthest) {
            places[position.node] = {position.x, position.y};
        }
    }
    return places;
}

std::vector<NodePosition> toPositions(const Places& places) {
    std::vector<NodePosition> positions;
    positions.reserve(places.size());
    for (const auto& [node, place] : places) {
        positions.push_back({node, place.x(), place.y()});
    }
    return positions;
}

} // namespace bazilion::graph
