#include "app/desktop/graph/scene.h"

#include "app/desktop/agents/agent_row.h"
#include "app/desktop/graph/routing.h"
#include "app/desktop/graph/short_names.h"
#include "app/desktop/theme/theme.h"

#include <QFontMetricsF>

namespace bazilion::graph {
namespace {

constexpr double badgeHeight = 20;

QRectF badgeBox(const QPointF& centre, double width) {
    return {std::round(centre.x() - width / 2), std::round(centre.y() - badgeHeight / 2), width, badgeHeight};
}

/// Slides a badge sideways along itself until it is off the opposite edge, as far as its own edge stays under it.
QRectF offOpposite(const QRectF& box, const QPolygonF& opposite) {
    const auto covers = [&](const QRectF& tried) {
        return std::adjacent_find(opposite.begin(), opposite.end(), [&](const QPointF& from, const QPointF& to) {
                   return crosses(from, to, grown(tried, 4));
               }) != opposite.end();
    };
    for (int shift = 0; shift < box.width() / 2 - 4; shift += 4) {
        for (const auto& tried : {box.translated(shift, 0), box.translated(-shift, 0)}) {
            if (!covers(tried)) {
                return tried;
            }
        }
    }
    return box;
}

/// The first place along the line where a badge covers no node and no other badge.
std::optional<QRectF> roomAlong(const QPolygonF& line, const QPolygonF& opposite, double width,
                                std::span<const QRectF> taken) {
    for (const double share : {0.5, 0.38, 0.62, 0.27, 0.73}) {
        const auto box = offOpposite(badgeBox(pointAlong(line, share), width), opposite);
        if (std::ranges::none_of(taken, [&](const QRectF& other) { return grown(box, 2).intersects(other); })) {
            return box;
        }
    }
    return std::nullopt;
}

} // namespace

std::array<QPointF, 4> handlesOf(const QRectF& box) {
    const auto centre = box.center();
    return {{{centre.x(), box.top()}, {box.right(), centre.y()}, {centre.x(), box.bottom()}, {box.left(), centre.y()}}};
}

void Scene::rebuild(const Model& model, const Overlay& overlay) {
    if (model.isLoaded()) {
        makeNodes(model, overlay);
        makeEdges(model, overlay);
        routeEdges();
        placeBadges();
    }
}

void Scene::makeNodes(const Model& model, const Overlay& overlay) {
    m_nodes.clear();
    QStringList names;
    for (const auto& member : model.drawnMembers()) {
        names << model.nameOf(member);
    }
    const auto add = [&](const Node& node, const char* icon, const QString& status) -> NodeItem& {
        return m_nodes.emplace_back(NodeItem{node, boxOf(node, model.places().at(node)),
                                             Row{.icon = icon, .title = model.nameOf(node), .status = status},
                                             model.editOf(node)});
    };
    add(Node::user(), "user", tr("User"));
    for (int number = 0; const auto& member : model.drawnMembers()) {
        const auto* slot = model.slotOf(member);
        auto& item = add(member, iconOfProfile(slot != nullptr ? slot->profileId : ""),
                         model.isTemplate() ? tr("Slot %1").arg(++number) : tr("Agent"));
        item.faded = item.edit == Edit::Removed || model.base().archived.contains(member);
        if (item.faded) {
            item.look.status = item.edit == Edit::Removed ? tr("Removed") : tr("Archived");
        } else if (item.edit != Edit::None) {
            item.look.status = (item.edit == Edit::Added ? tr("%1 · added") : tr("%1 · changed")).arg(item.look.status);
            item.look.statusRole = "accent";
        } else if (const auto state = overlay.states.find(member); state != overlay.states.end()) {
            item.look = state->second;
        }
        item.look.title = distinctName(item.look.title, names);
    }
    add(Node::outside(), "globe", tr("Agents of other Teams"));
}

void Scene::makeEdges(const Model& model, const Overlay& overlay) {
    std::map<Ends, EdgeItem> items;
    for (const auto* edges : {&model.baseEdges(), &model.edges()}) {
        for (const auto& [ends, posture] : *edges) {
            items[ends].posture = posture;
        }
    }
    for (const auto& [ends, count] : overlay.blocked) {
        if (!items.contains(ends)) {
            items[ends].blocked = count;
        }
    }
    for (const auto& [ends, count] : overlay.held) {
        items[ends].held = count;
    }
    std::map<Node, std::size_t> indices;
    for (const auto& item : m_nodes) {
        indices.emplace(item.node, indices.size());
    }
    m_edges.clear();
    for (auto& [ends, item] : items) {
        if (indices.contains(ends.first) && indices.contains(ends.second)) {
            item.ends = ends;
            item.source = indices[ends.first];
            item.target = indices[ends.second];
            item.edit = model.editOf(ends);
            m_edges.push_back(std::move(item));
        }
    }
}

std::vector<QRectF> Scene::boxes() const {
    std::vector<QRectF> all(m_nodes.size());
    std::ranges::transform(m_nodes, all.begin(), &NodeItem::box);
    return all;
}

QPolygonF Scene::route(const EdgeItem& edge, std::span<const QRectF> obstacles) const {
    return routeEdge(m_nodes[edge.source].box, m_nodes[edge.target].box, obstacles, edge.source + edge.target);
}

void Scene::routeEdges() {
    auto before = std::exchange(m_routedBoxes, {});
    std::vector<QRectF> disturbed;
    for (const auto& item : m_nodes) {
        m_routedBoxes[item.node] = item.box;
        if (const auto old = before.find(item.node); old != before.end() && old->second == item.box) {
            before.erase(old);
        } else {
            disturbed.push_back(item.box);
        }
    }
    std::ranges::copy(before | std::views::values, std::back_inserter(disturbed));

    const auto obstacles = m_edges.size() > mostRouted ? std::vector<QRectF>() : boxes();
    auto known = std::exchange(m_lines, {});
    for (auto& edge : m_edges) {
        edge.line = std::move(known[edge.ends]);
        const auto near = grown(edge.line.boundingRect(), passage);
        if (edge.line.isEmpty() ||
            std::ranges::any_of(disturbed, [&](const QRectF& box) { return near.intersects(box); })) {
            edge.line = route(edge, obstacles);
        }
        m_lines[edge.ends] = edge.line;
    }
}

std::optional<Badge> Scene::badgeOf(const EdgeItem& edge) {
    const bool approval = edge.posture == Posture::ApprovalRequired;
    if (edge.held > 0) {
        return Badge{"hand", tr("%1 held").arg(edge.held), "surface", "warning", "warning"};
    }
    if (edge.blocked > 0) {
        return Badge{"ban", tr("%1 blocked").arg(edge.blocked), "danger", "dangerSubtle", "dangerBorder"};
    }
    if (edge.edit == Edit::Removed) {
        return Badge{"minus", tr("Removed"), "danger", "dangerSubtle", "dangerBorder"};
    }
    if (edge.edit != Edit::None) {
        const bool added = edge.edit == Edit::Added;
        return Badge{approval ? "hand"
                     : added  ? "plus"
                              : "pencil",
                     added ? tr("Added") : tr("Changed"), "accent", "accentSubtle", "accent"};
    }
    return approval ? std::optional(Badge{"hand", tr("Approval"), "warning", "warningSubtle", "warningBorder"})
                    : std::nullopt;
}

void Scene::placeBadges() {
    const QFontMetricsF metrics(Theme::uiFont("captionSize", QFont::Medium));
    auto taken = boxes();
    std::vector<EdgeItem*> byRank;
    // So many badges would bury the graph: the colour of the lines has to do.
    const bool sweeping =
        isDense() && std::ssize(m_edges) - std::ranges::count(m_edges, Edit::None, &EdgeItem::edit) > 40;
    for (auto& edge : m_edges) {
        const bool bare = edge.line.isEmpty() || (sweeping && edge.edit != Edit::None && edge.held == 0);
        edge.badge = bare ? std::nullopt : badgeOf(edge);
        if (edge.badge) {
            byRank.push_back(&edge);
        }
    }
    const auto isPlain = [](const EdgeItem* edge) {
        return edge->held + edge->blocked == 0 && edge->edit == Edit::None;
    };
    std::ranges::stable_sort(byRank, {}, [&](const EdgeItem* edge) {
        return edge->held > 0 ? 0 : isPlain(edge) ? 2 : 1;
    });
    for (auto* edge : byRank) {
        auto& badge = *edge->badge;
        const auto* back = find(Ends{edge->ends.second, edge->ends.first});
        const auto opposite = back != nullptr ? back->line : QPolygonF();
        const double width = std::ceil(metrics.horizontalAdvance(badge.text)) + 30;
        auto room = isDense() && isPlain(edge) ? std::nullopt : roomAlong(edge->line, opposite, width, taken);
        if (!room && (m_edges.size() <= mostRouted || !isPlain(edge))) {
            badge.text.clear();
            room = roomAlong(edge->line, opposite, badgeHeight, taken);
        }
        if (!room && isPlain(edge)) {
            // Its dashes say as much.
            edge->badge.reset();
            continue;
        }
        badge.box = room.value_or(badgeBox(pointAlong(edge->line, 0.5), badgeHeight));
        taken.push_back(badge.box);
    }
}

void Scene::follow(const Places& places, const std::set<Node>& moving) {
    for (auto& item : m_nodes) {
        item.moving = moving.contains(item.node);
        if (item.moving) {
            item.box.moveCenter(places.at(item.node));
        }
    }
    for (auto& edge : m_edges) {
        edge.moving = m_nodes[edge.source].moving || m_nodes[edge.target].moving;
    }
    // Too many to take around the other nodes in every frame: that waits for the drop.
    const auto obstacles = std::ranges::count(m_edges, true, &EdgeItem::moving) > 24 ? std::vector<QRectF>() : boxes();
    for (auto& edge : m_edges) {
        if (edge.moving) {
            edge.line = route(edge, obstacles);
        }
        if (edge.moving && edge.badge) {
            edge.badge->box = badgeBox(pointAlong(edge.line, 0.5), edge.badge->box.width());
        }
    }
}

QRectF Scene::teamBox() const {
    QRectF box;
    for (const auto& item : m_nodes) {
        box |= item.node.isMember() ? item.box : QRectF();
    }
    return box.isNull() ? box : box.adjusted(-28, -38, 28, 28);
}

QRectF Scene::bounds() const {
    auto box = teamBox();
    for (const auto& item : m_nodes) {
        box |= item.box;
    }
    for (const auto& edge : m_edges) {
        box |= edge.line.boundingRect();
        box |= edge.badge ? edge.badge->box : QRectF();
    }
    return box;
}

const NodeItem* Scene::find(const Node& node) const {
    const auto found = std::ranges::find(m_nodes, node, &NodeItem::node);
    return found == m_nodes.end() ? nullptr : &*found;
}

const EdgeItem* Scene::find(const Ends& ends) const {
    const auto found = std::ranges::lower_bound(m_edges, ends, {}, &EdgeItem::ends);
    return found == m_edges.end() || found->ends != ends ? nullptr : &*found;
}

const NodeItem* Scene::nodeAt(const QPointF& point, double reach) const {
    // The last one is drawn on top.
    const auto found = std::find_if(m_nodes.rbegin(), m_nodes.rend(),
                                    [&](const NodeItem& item) { return grown(item.box, reach).contains(point); });
    return found == m_nodes.rend() ? nullptr : &*found;
}

const EdgeItem* Scene::badgeAt(const QPointF& point) const {
    const auto found = std::ranges::find_if(
        m_edges, [&](const EdgeItem& edge) { return edge.badge && edge.badge->box.contains(point); });
    return found == m_edges.end() ? nullptr : &*found;
}

const EdgeItem* Scene::edgeAt(const QPointF& point, double reach) const {
    if (const auto* badged = badgeAt(point)) {
        return badged;
    }
    const EdgeItem* nearest = nullptr;
    for (const auto& edge : m_edges) {
        if (const double distance = distanceTo(edge.line, point); distance < reach) {
            reach = distance;
            nearest = &edge;
        }
    }
    return nearest;
}

} // namespace bazilion::graph
