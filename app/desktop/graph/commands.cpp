#include "app/desktop/graph/commands.h"

namespace bazilion::graph {
namespace {

Design withoutEdges(const Design& design) {
    return {design.name, design.userMd, design.roster};
}

void setPosture(EdgeMap& edges, const Ends& route, std::optional<Posture> posture) {
    if (posture) {
        edges[route] = *posture;
    } else {
        edges.erase(route);
    }
}

} // namespace

ChangeCommand::ChangeCommand(Model& model, const Design& after, QString gesture)
    : m_model(model), m_before(withoutEdges(model.design())), m_after(withoutEdges(after)),
      m_edges(policy::changesBetween(model.edges(), policy::toMap(after.edges))), m_gesture(std::move(gesture)) {}

void ChangeCommand::undo() {
    auto edges = m_model.edges();
    for (const auto& change : m_edges | std::views::reverse) {
        setPosture(edges, change.route, change.before);
    }
    m_model.show({m_before.name, m_before.userMd, m_before.roster, policy::toEdges(edges)});
}

void ChangeCommand::redo() {
    auto edges = m_model.edges();
    for (const auto& change : m_edges) {
        setPosture(edges, change.route, change.after);
    }
    m_model.show({m_after.name, m_after.userMd, m_after.roster, policy::toEdges(edges)});
}

bool ChangeCommand::mergeWith(const QUndoCommand* other) {
    const auto& next = *static_cast<const ChangeCommand*>(other);
    if (next.m_gesture != m_gesture) {
        return false;
    }
    m_after = next.m_after;
    m_edges.insert(m_edges.end(), next.m_edges.begin(), next.m_edges.end());
    return true;
}

MoveCommand::MoveCommand(Model& model, Places after, QString gesture)
    : m_model(model), m_after(std::move(after)), m_gesture(std::move(gesture)) {
    for (const auto& [node, place] : m_after) {
        const auto known = model.places().find(node);
        m_before[node] = known == model.places().end() ? place : known->second;
    }
}

bool MoveCommand::mergeWith(const QUndoCommand* other) {
    const auto& next = *static_cast<const MoveCommand*>(other);
    if (next.m_gesture != m_gesture) {
        return false;
    }
    m_before.insert(next.m_before.begin(), next.m_before.end());
    for (const auto& [node, place] : next.m_after) {
        m_after[node] = place;
    }
    setObsolete(m_after == m_before);
    return true;
}

} // namespace bazilion::graph
