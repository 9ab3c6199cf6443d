#pragma once

#include "app/desktop/graph/canvas.h"
#include "app/desktop/graph/editor.h"
#include "tests/app/driver.h"

namespace bazilion::testing {

/// A window with a graph editor. Its mouse and key events enter at the window, as those of the window system do.
/// Nodes are named as the graph shows them, and points are in the window's coordinates.
class EditorDesktop : public Desktop {
public:
    EditorDesktop(const std::filesystem::path& home, const QString& route);

    using Desktop::require;

    graph::Model& model();
    graph::Canvas& canvas();
    Node node(const QString& name);
    /// Such as "lead → You: allow", in the order of the alphabet.
    std::vector<std::string> draftEdges();

    QPoint pointOf(const QString& nodeName);
    QPoint pointOf(const QString& source, const QString& target);
    QPoint pointOfCell(const QString& source, const QString& target);
    /// In the row of a list whose text holds `part`; `down` is 0 at its top and 1 at its bottom.
    QPoint pointOfRow(const QString& list, const QString& part, double down = 0.5);
    QPoint middleOf(const QString& widget);

    void clickAt(const QPoint& point, Qt::KeyboardModifiers modifiers = {});
    void drag(const QPoint& from, const QPoint& to, Qt::KeyboardModifiers modifiers = {});
    /// Drags from a handle of one node to the other node.
    void drawEdge(const QString& source, const QString& target, Qt::KeyboardModifiers modifiers = {});
    /// To whatever has the focus.
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void saveDraft();

private:
    QPoint fromScene(const QPointF& point);
};

} // namespace bazilion::testing
