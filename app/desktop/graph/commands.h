#pragma once

#include "app/desktop/graph/model.h"

namespace bazilion::graph {

// Commands hold ids and values, never an item of a view, so they outlast every redraw.

class ChangeCommand : public QUndoCommand {
public:
    ChangeCommand(Model& model, const Design& after, QString gesture);

    void undo() override;
    void redo() override;
    int id() const override { return m_gesture.isEmpty() ? -1 : 1; }
    bool mergeWith(const QUndoCommand* other) override;

private:
    Model& m_model;
    /// These two have no edges: of those, only the changed ones are held.
    Design m_before;
    Design m_after;
    std::vector<policy::EdgeChange> m_edges;
    QString m_gesture;
};

class MoveCommand : public QUndoCommand {
public:
    MoveCommand(Model& model, Places after, QString gesture);

    void undo() override { m_model.place(m_before); }
    void redo() override { m_model.place(m_after); }
    int id() const override { return m_gesture.isEmpty() ? -1 : 2; }
    bool mergeWith(const QUndoCommand* other) override;

private:
    Model& m_model;
    Places m_before;
    Places m_after;
    QString m_gesture;
};

} // namespace bazilion::graph
