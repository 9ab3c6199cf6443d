#include "app/desktop/graph/routing.h"

#include <algorithm>
#include <cmath>
#include <queue>

namespace bazilion::graph {
namespace {

using Boxes = std::span<const QRectF>;

/// From the middle of the way to each of its two edges.
constexpr double sideStep = 6;

/// Edges aim at a line through the box's middle rather than at one point, which spreads them along its sides.
QPointF anchorOf(const QRectF& box, const QRectF& other) {
    const double reach = std::max(box.width() / 2 - 30, 0.0);
    return box.center() + QPointF(std::clamp((other.center().x() - box.center().x()) * 0.3, -reach, reach), 0);
}

bool staysClear(const QPolygonF& line, Boxes boxes, double margin) {
    const auto bounds = grown(line.boundingRect(), margin + 1);
    return std::ranges::none_of(boxes, [&](const QRectF& box) {
        if (!bounds.intersects(box)) {
            return false;
        }
        const auto wide = grown(box, margin);
        return std::adjacent_find(line.begin(), line.end(), [&](const QPointF& from, const QPointF& to) {
                   return crosses(from, to, wide);
               }) != line.end();
    });
}

/// A* over the corners of boxes. A box's corners come into play only once it has been found in the way.
class WaySearch {
public:
    WaySearch(const QPointF& start, const QPointF& goal, Boxes boxes) : m_boxes(boxes) {
        for (const auto& box : boxes) {
            m_points.insert(m_points.end(), {box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()});
        }
        m_points.insert(m_points.end(), {start, goal});
        m_cost.assign(m_points.size(), std::numeric_limits<double>::infinity());
        m_previous.resize(m_points.size());
    }

    /// Empty if there is no way.
    QPolygonF run() {
        const auto goal = m_points.size() - 1;
        const auto start = goal - 1;
        std::vector<bool> done(m_points.size());
        m_cost[start] = 0;
        m_open.emplace(0, start);
        while (!m_open.empty() && m_open.top().second != goal) {
            const auto next = m_open.top().second;
            m_open.pop();
            if (!done[next]) {
                done[next] = true;
                expand(next);
            }
        }
        if (m_open.empty()) {
            return {};
        }
        QPolygonF way{m_points[goal]};
        for (auto index = goal; index != start; index = m_previous[index]) {
            way.prepend(m_points[m_previous[index]]);
        }
        return way;
    }

private:
    std::optional<std::size_t> firstInTheWay(const QPointF& from, const QPointF& to) const {
        std::optional<std::size_t> first;
        double nearest = std::numeric_limits<double>::infinity();
        for (std::size_t index = 0; index < m_boxes.size(); ++index) {
            if (crosses(from, to, m_boxes[index]) && lengthOf(m_boxes[index].center() - from) < nearest) {
                nearest = lengthOf(m_boxes[index].center() - from);
                first = index;
            }
        }
        return first;
    }

    void expand(std::size_t from) {
        constexpr double bendCost = 12;
        std::vector<bool> met(m_boxes.size());
        std::vector<std::size_t> targets{m_points.size() - 1};
        while (!targets.empty()) {
            const auto to = targets.back();
            targets.pop_back();
            const auto box = firstInTheWay(m_points[from], m_points[to]);
            const double cost = m_cost[from] + lengthOf(m_points[to] - m_points[from]) + bendCost;
            if (box && !met[*box]) {
                met[*box] = true;
                targets.insert(targets.end(), {*box * 4, *box * 4 + 1, *box * 4 + 2, *box * 4 + 3});
            } else if (!box && cost < m_cost[to]) {
                m_cost[to] = cost;
                m_previous[to] = from;
                // Overrating what is left gives a way that is a little longer, in far fewer steps.
                m_open.emplace(cost + 1.2 * lengthOf(m_points.back() - m_points[to]), to);
            }
        }
    }

    using Entry = std::pair<double, std::size_t>;

    Boxes m_boxes;
    std::vector<QPointF> m_points;
    std::vector<double> m_cost;
    std::vector<std::size_t> m_previous;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> m_open;
};

QPolygonF parabola(const QPointF& from, const QPointF& control, const QPointF& to, int steps) {
    QPolygonF curve;
    curve.reserve(steps + 1);
    for (int step = 0; step <= steps; ++step) {
        const double share = static_cast<double>(step) / steps;
        curve << from * (1 - share) * (1 - share) + control * 2 * share * (1 - share) + to * share * share;
    }
    return curve;
}

QPointF unit(const QPointF& vector) {
    return vector / std::max(lengthOf(vector), 1e-9);
}

QPointF sideOf(const QPointF& direction) {
    return unit({direction.y(), -direction.x()});
}

/// Rounds each bend as widely as the boxes near it allow.
QPolygonF rounded(const QPolygonF& way, Boxes boxes) {
    QPolygonF line{way.front()};
    for (qsizetype index = 1; index + 1 < way.size(); ++index) {
        const auto back = way[index - 1] - way[index];
        const auto ahead = way[index + 1] - way[index];
        const double roomBack = lengthOf(back) * (index == 1 ? 0.9 : 0.48);
        const double roomAhead = lengthOf(ahead) * (index + 2 == way.size() ? 0.9 : 0.48);
        QPolygonF bend;
        for (const double radius : {220.0, 140.0, 90.0, 56.0, 32.0, 14.0}) {
            bend = parabola(way[index] + unit(back) * std::min(radius, roomBack), way[index],
                            way[index] + unit(ahead) * std::min(radius, roomAhead), 12);
            if (staysClear(bend, boxes, sideStep + 4)) {
                break;
            }
        }
        line << bend;
    }
    return line << way.back();
}

QPolygonF besideOf(const QPolygonF& line) {
    QPolygonF moved;
    moved.reserve(line.size());
    for (qsizetype index = 0; index < line.size(); ++index) {
        const auto in = unit(line[index] - line[std::max<qsizetype>(index - 1, 0)]);
        const auto out = unit(line[std::min(index + 1, line.size() - 1)] - line[index]);
        moved << line[index] + sideOf(in + out) * sideStep;
    }
    return moved;
}

/// Cuts off the end of the line that lies in the box.
void endAt(QPolygonF& line, const QRectF& box) {
    const auto first =
        std::find_if(line.begin(), line.end(), [&](const QPointF& point) { return box.contains(point); });
    if (first == line.begin() || first == line.end()) {
        line.erase(first, line.end());
        return;
    }
    auto inside = *first;
    auto outside = *(first - 1);
    for (int step = 0; step < 14; ++step) {
        const auto middle = (inside + outside) / 2;
        (box.contains(middle) ? inside : outside) = middle;
    }
    line.erase(first, line.end());
    line << outside;
}

QPolygonF between(QPolygonF line, const QRectF& source, const QRectF& target) {
    endAt(line, grown(target, 2));
    std::ranges::reverse(line);
    endAt(line, source);
    std::ranges::reverse(line);
    return line.size() < 2 ? QPolygonF() : line;
}

/// The same way for both directions, so that the two edges run side by side.
QPolygonF wayAround(const QPointF& start, const QPointF& goal, Boxes boxes, double margin) {
    if (std::pair(goal.x(), goal.y()) < std::pair(start.x(), start.y())) {
        auto way = wayAround(goal, start, boxes, margin);
        std::ranges::reverse(way);
        return way;
    }
    std::vector<QRectF> wide;
    for (const auto& box : boxes) {
        if (const auto around = grown(box, margin); !around.contains(start) && !around.contains(goal)) {
            wide.push_back(around);
        }
    }
    const auto way = WaySearch(start, goal, wide).run();
    return way.isEmpty() ? way : rounded(way, boxes);
}

} // namespace

QPolygonF routeEdge(const QRectF& source, const QRectF& target, Boxes boxes, std::size_t lane) {
    std::vector<QRectF> others;
    std::ranges::copy_if(boxes, std::back_inserter(others),
                         [&](const QRectF& box) { return box != source && box != target; });
    const auto start = anchorOf(source, target);
    const auto goal = anchorOf(target, source);
    const auto bowed = [&](double bow) {
        const auto side = sideOf(goal - start);
        return between(
            parabola(start + side * sideStep, (start + goal) / 2 + side * (sideStep + bow), goal + side * sideStep, 24),
            source, target);
    };
    auto direct = bowed(std::min(lengthOf(goal - start) * 0.16, 36.0));
    const double margin = passage / 2 - 1 - 3 * static_cast<double>(lane % 4);
    if (staysClear({start, goal}, others, sideStep + 6)) {
        return staysClear(direct, others, 6) ? direct : bowed(0);
    }
    const auto way = wayAround(start, goal, others, margin);
    return way.isEmpty() ? direct : between(besideOf(way), source, target);
}

} // namespace bazilion::graph
