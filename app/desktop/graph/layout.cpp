#include "app/desktop/graph/layout.h"

#include "app/desktop/graph/routing.h"

#include <graphviz/gvc.h>

#include <algorithm>
#include <cmath>
#include <random>

namespace bazilion::graph {
namespace {

using Rows = std::vector<std::vector<Node>>;

bool areLinked(const EdgeMap& edges, const Node& one, const Node& other) {
    return edges.contains({one, other}) || edges.contains({other, one});
}

/// Breadth first from the user. Members that it does not lead to come last.
Rows layersOf(std::span<const Node> members, const EdgeMap& edges) {
    Rows layers;
    std::vector<Node> left(members.begin(), members.end());
    std::vector<Node> above{Node::user()};
    while (!left.empty()) {
        const auto farther = std::ranges::stable_partition(left, [&](const Node& node) {
            return std::ranges::any_of(above, [&](const Node& other) { return areLinked(edges, node, other); });
        });
        const auto end = farther.begin() == left.begin() ? left.end() : farther.begin();
        above.assign(left.begin(), end);
        left.erase(left.begin(), end);
        layers.push_back(above);
    }
    return layers;
}

Rows rowsOf(std::span<const Node> members, const EdgeMap& edges) {
    const auto columns = static_cast<std::size_t>(std::ceil(std::sqrt(static_cast<double>(members.size()))));
    Rows rows;
    for (const auto& layer : layersOf(members, edges)) {
        const auto most = rows.empty() ? columns : std::max<std::size_t>(columns, 3);
        // In a large Team, short layers share a row, or a chain would be one long column.
        bool opens = members.size() <= 8 || rows.size() < 2;
        for (const auto& node : layer) {
            if (std::exchange(opens, false) || rows.back().size() >= most) {
                rows.emplace_back();
            }
            rows.back().push_back(node);
        }
    }
    return rows;
}

void setDotAttribute(void* object, std::string name, std::string value) {
    std::string fallback;
    agsafeset(object, name.data(), value.data(), fallback.data());
}

/// Only edges between neighbouring rows are given, and few for each node: dot's time grows steeply with the rest.
void orderWithDot(Rows& rows, const EdgeMap& edges) {
    static GVC_t* const context = gvContext();
    std::string name = "team";
    const std::unique_ptr<Agraph_t, decltype(&agclose)> dot(agopen(name.data(), Agstrictdirected, nullptr), &agclose);
    setDotAttribute(dot.get(), "splines", "none");
    std::map<Node, Agnode_t*> drawn;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        name = fmt::format("row{}", row);
        auto* rank = agsubg(dot.get(), name.data(), 1);
        setDotAttribute(rank, "rank", "same");
        for (const auto& node : rows[row]) {
            name = std::to_string(drawn.size());
            drawn[node] = agnode(rank, name.data(), 1);
            // A point has no label, for which Graphviz would load fonts.
            setDotAttribute(drawn[node], "shape", "point");
        }
    }
    for (std::size_t row = 1; row < rows.size(); ++row) {
        agedge(dot.get(), drawn[rows[row - 1].front()], drawn[rows[row].front()], nullptr, 1);
        for (const auto& node : rows[row]) {
            int given = 0;
            for (const auto& above : rows[row - 1]) {
                if (areLinked(edges, above, node) && ++given <= 4) {
                    agedge(dot.get(), drawn[above], drawn[node], nullptr, 1);
                }
            }
        }
    }
    if (gvLayout(context, dot.get(), "dot") != 0) {
        return;
    }
    const auto across = [&](const Node& node) { return ND_coord(drawn[node]).x; };
    // A mirror image has as few crossings; the one that starts with the first member reads better.
    const double direction = across(rows.front().front()) <= across(rows.front().back()) ? 1 : -1;
    for (auto& row : rows) {
        std::ranges::stable_sort(row, {}, [&](const Node& node) { return across(node) * direction; });
    }
    gvFreeLayout(context, dot.get());
}

/// Lets members swap places while that shortens their edges. Wrapped rows leave many far from their neighbours.
void shortenEdges(Places& places, const EdgeMap& edges) {
    std::vector<QPointF*> points;
    std::vector<std::size_t> movable;
    std::map<Node, std::size_t> indices;
    for (auto& [node, place] : places) {
        if (node.isMember()) {
            movable.push_back(points.size());
        }
        indices[node] = points.size();
        points.push_back(&place);
    }
    std::vector<std::vector<std::size_t>> neighbours(points.size());
    for (const auto& [source, target] : edges | std::views::keys) {
        // The user's edges count for more, which keeps those that the user talks to at the top.
        const std::size_t weight = source == Node::user() || target == Node::user() ? 6 : 1;
        const auto one = indices.at(source);
        const auto other = indices.at(target);
        neighbours[one].insert(neighbours[one].end(), weight, other);
        neighbours[other].insert(neighbours[other].end(), weight, one);
    }
    const auto strainOf = [&](std::size_t index) {
        double strain = 0;
        for (const auto neighbour : neighbours[index]) {
            const auto edge = *points[neighbour] - *points[index];
            strain += QPointF::dotProduct(edge, edge);
        }
        return strain;
    };
    // Early swaps may make it a little worse, which gets it out of a tangle. The seed makes Arrange repeatable.
    std::minstd_rand random(1);
    const auto steps = std::min(movable.size() * 600, 1000000 * movable.size() / (edges.size() + 1));
    for (std::size_t step = 0; step < steps; ++step) {
        const auto one = movable[random() % movable.size()];
        const auto other = movable[random() % movable.size()];
        if (neighbours[one].empty() && neighbours[other].empty()) {
            continue;
        }
        const double allowance = 500000 * std::max(0.85 - static_cast<double>(step) / static_cast<double>(steps), 0.0);
        const double before = strainOf(one) + strainOf(other);
        std::swap(*points[one], *points[other]);
        if (const double after = strainOf(one) + strainOf(other); after == before || after > before + allowance) {
            std::swap(*points[one], *points[other]);
        }
    }
}

bool isFree(const Places& places, const Node& node, const QPointF& place) {
    const auto wanted = grown(boxOf(node, place), passage);
    return std::ranges::none_of(places,
                                [&](const auto& taken) { return boxOf(taken.first, taken.second).intersects(wanted); });
}

/// Tries ever wider rings. Going sideways counts for less, which keeps a member between the user and the outside.
QPointF freePlaceNear(const Places& places, const Node& node, const QPointF& wish) {
    for (int ring = 0;; ++ring) {
        for (int down = 0; down <= ring / 2; ++down) {
            const int aside = ring - 2 * down;
            for (const auto& step : {QPoint(aside, down), QPoint(-aside, down)}) {
                if (const auto place = wish + QPointF(step.x() * 64, step.y() * 40); isFree(places, node, place)) {
                    return place;
                }
            }
        }
    }
}

} // namespace

Places arrange(std::span<const Node> members, const EdgeMap& edges) {
    auto rows = rowsOf(members, edges);
    if (rows.size() > 1) {
        orderWithDot(rows, edges);
    }
    // A small Team has room for the words on its badges.
    const bool small = members.size() <= 8;
    const QPointF pitch = small ? QPointF(296, 152) : QPointF(memberSize.width() + passage + 16, 144);
    Places places{{Node::user(), {}}};
    double y = 0;
    for (const auto& row : rows) {
        y += y == 0 ? 152 : pitch.y();
        double x = -pitch.x() * static_cast<double>(row.size() - 1) / 2;
        for (const auto& node : row) {
            places[node] = {x, y};
            x += pitch.x();
        }
    }
    places[Node::outside()] = {0, rows.empty() ? 304 : y + 152};
    if (!small) {
        shortenEdges(places, edges);
    }
    return places;
}

void placeMissing(Places& places, std::span<const Node> members) {
    QRectF team;
    Places taken;
    const auto keep = [&](const Node& node) {
        if (const auto found = places.find(node); found != places.end()) {
            taken.insert(*found);
            team |= node.isMember() ? boxOf(node, found->second) : QRectF();
        }
    };
    std::ranges::for_each(members, keep);
    keep(Node::user());
    keep(Node::outside());
    const auto place = [&](const Node& node, const QPointF& wish) {
        if (!taken.contains(node)) {
            places[node] = freePlaceNear(taken, node, wish);
            keep(node);
        }
    };
    const auto wish = team.isNull() ? places[Node::user()] + QPointF(0, 152)
                                    : QPointF(team.center().x(), team.bottom() - memberSize.height() / 2);
    for (const auto& member : members) {
        place(member, wish);
    }
    place(Node::user(), {team.center().x(), team.top() - 126});
    place(Node::outside(), {team.center().x(), team.bottom() + 126});
}

} // namespace bazilion::graph
