#pragma once

#include "app/desktop/graph/model.h"
#include "app/desktop/widgets/row_list.h"

namespace bazilion::graph {

/// What is going on in a live Team, drawn over its policy.
struct Overlay {
    std::map<Node, Row> states;
    std::map<Ends, int> held;
    /// Drawn only where the draft has no edge.
    std::map<Ends, int> blocked;
};

struct NodeItem {
    Node node;
    QRectF box;
    /// Its icon, title, status and marker.
    Row look;
    Edit edit = Edit::None;
    bool faded = false;
    bool moving = false;
};

/// Pill-shaped, in the colours of three theme roles. Where there is no room, its text is left out.
struct Badge {
    QString icon;
    QString text;
    const char* ink = "";
    const char* fill = "";
    const char* border = "";
    QRectF box;
};

struct EdgeItem {
    Ends ends;
    std::size_t source = 0;
    std::size_t target = 0;
    std::optional<Posture> posture;
    Edit edit = Edit::None;
    int held = 0;
    int blocked = 0;
    QPolygonF line;
    std::optional<Badge> badge;
    bool moving = false;
};

/// Where everything of a model is drawn, in the graph's own coordinates.
class Scene {
    Q_DECLARE_TR_FUNCTIONS(bazilion::graph::Scene)

public:
    /// With more edges than this, they go straight: finding their ways would hold up the window for seconds.
    static constexpr std::size_t mostRouted = 2000;

    /// Routes again only the edges that a moved, new or removed node may bear on.
    void rebuild(const Model& model, const Overlay& overlay);
    /// The quick way during a drag: marks these nodes and their edges as `moving`, and touches nothing else.
    void follow(const Places& places, const std::set<Node>& moving);

    const std::vector<NodeItem>& nodes() const { return m_nodes; }
    const std::vector<EdgeItem>& edges() const { return m_edges; }
    /// So many edges that they are drawn thin, and a drag leaves the others as they are.
    bool isDense() const { return m_edges.size() > 80; }
    /// The frame around the members; null without any.
    QRectF teamBox() const;
    QRectF bounds() const;

    const NodeItem* find(const Node& node) const;
    const EdgeItem* find(const Ends& ends) const;
    const NodeItem* nodeAt(const QPointF& point, double reach = 0) const;
    const EdgeItem* badgeAt(const QPointF& point) const;
    const EdgeItem* edgeAt(const QPointF& point, double reach) const;
    /// Not yet placed.
    static std::optional<Badge> badgeOf(const EdgeItem& edge);

private:
    void makeNodes(const Model& model, const Overlay& overlay);
    void makeEdges(const Model& model, const Overlay& overlay);
    void routeEdges();
    void placeBadges();
    std::vector<QRectF> boxes() const;
    QPolygonF route(const EdgeItem& edge, std::span<const QRectF> obstacles) const;

    std::vector<NodeItem> m_nodes;
    std::vector<EdgeItem> m_edges;
    /// The lines of the last rebuild, and the boxes that they went around.
    std::map<Ends, QPolygonF> m_lines;
    std::map<Node, QRectF> m_routedBoxes;
};

/// The middle of each side of a node, from which an edge is drawn.
std::array<QPointF, 4> handlesOf(const QRectF& box);

} // namespace bazilion::graph
