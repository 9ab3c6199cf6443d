#pragma once

#include "app/desktop/graph/model.h"

class QContextMenuEvent;
class QHelpEvent;
class QKeyEvent;
class QMouseEvent;
class QWheelEvent;

namespace bazilion::graph {

class Canvas;
class ScenePainter;
struct NodeItem;

/// Turns the mouse and the keys on a canvas into edits of its model. Where it is not `editable`, it only pans and
/// zooms.
class Gestures : public QObject {
    Q_OBJECT

public:
    struct State {
        /// What the pointer is over.
        std::optional<Node> node;
        std::optional<Ends> edge;
        std::optional<QPointF> handle;
        /// Where the edge that is being drawn would end.
        std::optional<Node> linkTarget;
        bool byKeyboard = false;
    };

    Gestures(Canvas& canvas, Model& model, bool editable);

    /// True if the event is used up.
    bool handle(QEvent& event);
    /// The handles, and whatever is being dragged out.
    void paint(ScenePainter& painter) const;
    const State& state() const { return m_state; }

private:
    /// `Grab` is a press on a node that has not yet become a `Move`.
    enum class Mode { None, Pan, Grab, Move, Link, Band };

    void hover(const QPointF& point);
    void press(const QMouseEvent& event);
    void drag(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    void doubleClick(const QMouseEvent& event);
    void cancel();
    void moveSelection(bool snapping);
    void selectBand();
    void scroll(const QWheelEvent& event);
    void showToolTip(const QHelpEvent& event);

    // In gestures_keys.cpp.
    bool pressKey(const QKeyEvent& event);
    bool editWithKey(const QKeyEvent& event);
    void nudge(const QPointF& direction, bool far);
    void selectNextNode(int step);
    void selectNextEdge(int step);
    void togglePosture();
    void showMenu(const QContextMenuEvent& event);

    Canvas& m_canvas;
    Model& m_model;
    bool m_editable;
    State m_state;
    Mode m_mode = Mode::None;
    /// Where the button went down and where the pointer is, on the canvas.
    QPointF m_pressed;
    QPointF m_pointer;
    Node m_held;
    Places m_origins;
    Selection m_selectedBefore;
    std::vector<QLineF> m_guides;
    /// Tells one drag from the next, so that each is one step to undo.
    int m_serial = 0;
};

} // namespace bazilion::graph
