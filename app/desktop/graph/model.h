#pragma once

#include "app/desktop/graph/geometry.h"
#include "core/protocol/templates.h"

#include <QUndoStack>

#include <set>

namespace bazilion::graph {

/// One stored revision. A Team Policy comes in the shape of a design too: its roster is the Team's Agents.
struct Snapshot {
    std::int64_t revision = 0;
    Design design;
    Places places;
    std::set<Node> archived;
};

/// How a draft differs from its revision in one node or edge.
enum class Edit { None, Added, Changed, Removed };

/// It may hold routes that have no edge, such as the empty cells of the matrix.
struct Selection {
    std::set<Node> nodes;
    std::set<Ends> edges;

    bool operator==(const Selection&) const = default;
};

/// A draft over one revision of a graph, with its places, selection and undo history. The views only draw it.
class Model : public QObject {
    Q_OBJECT

public:
    /// `memberKind` is `Agent` for a Team Policy and `Slot` for a Team Template.
    explicit Model(NodeKind memberKind);
    ~Model() override;

    /// Shows `draft`, by default the revision itself, and forgets the undo history.
    void reset(const Snapshot& base, const std::optional<Design>& draft = {});
    /// Follows the service. A draft stays on its revision, and the other one waits as `newer`.
    void receive(const Snapshot& stored);
    const std::optional<Snapshot>& newer() const { return m_newer; }
    /// The stored revision as last heard of: the newer one, else the base.
    const Snapshot& present() const { return m_newer ? *m_newer : m_base; }
    void applyOverNewer();
    void discard();

    bool isLoaded() const { return m_loaded; }
    bool isTemplate() const { return m_memberKind == NodeKind::Slot; }
    const Snapshot& base() const { return m_base; }
    const Design& design() const { return m_design; }
    const EdgeMap& edges() const { return m_edges; }
    const EdgeMap& baseEdges() const { return m_baseEdges; }
    const Places& places() const { return m_places; }
    bool isDirty() const;
    std::vector<Difference> differences(const Design& before, const Design& after) const;

    Node nodeOf(const Slot& slot) const { return {m_memberKind, slot.id}; }
    const Slot* slotOf(const Node& node) const;
    std::vector<Node> members() const;
    /// The user, the members and the outside.
    std::vector<Node> nodes() const;
    /// The members, and those that the draft removes.
    std::vector<Node> drawnMembers() const;
    QString nameOf(const Node& node) const;
    QString labelOf(const Ends& ends) const;
    std::optional<Posture> postureOf(const Ends& ends) const;
    Edit editOf(const Ends& ends) const;
    Edit editOf(const Node& node) const;
    bool mayConnect(const Ends& ends) const;

    // Each of these is one step to undo. Steps in a row that have the same non-empty `gesture` become one.

    /// No posture removes them. Routes that cannot have an edge are passed over.
    void setEdges(const std::set<Ends>& routes, std::optional<Posture> posture);
    void change(const Design& design, const QString& gesture = {});
    void move(const Places& places, const QString& gesture = {});
    void arrange();
    /// With the edges to and from the user, if it is the first: somebody has to be reachable.
    void addSlot(const std::string& profileId, std::size_t index, const std::optional<QPointF>& place = {});
    /// Of a Team Policy, only edges go.
    void removeSelected();
    QUndoStack& undoStack() { return m_undo; }

    const Selection& selection() const { return m_selection; }
    void select(Selection selection);

signals:
    void changed();
    void moved();
    void selectionChanged();

private:
    friend class ChangeCommand;
    friend class MoveCommand;

    void show(Design design);
    void place(const Places& places);
    void placeNewcomers();

    NodeKind m_memberKind;
    bool m_loaded = false;
    Snapshot m_base;
    EdgeMap m_baseEdges;
    std::optional<Snapshot> m_newer;
    Design m_design;
    EdgeMap m_edges;
    Places m_places;
    /// Until somebody has placed a node, a new member arranges them all.
    bool m_placedByHand = false;
    Selection m_selection;
    QUndoStack m_undo;
};

} // namespace bazilion::graph
