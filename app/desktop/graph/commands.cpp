#include "app/desktop/graph/commands.h"

namespace bazilion::graph {

ChangeCommand::ChangeCommand(Model& model, Design after, QString gesture)
    : m_model(model), m_before(model.design()), m_after(std::move(after)), m_gesture(std::move(gesture)) {}

bool ChangeCommand::mergeWith(const QUndoCommand* other) {
    const auto& next = *static_cast<const ChangeCommand*>(other);
    if (next.m_gesture != m_gesture) {
        return false;
    }
    m_after = next.m_after;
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
