#include "app/desktop/graph/canvas.h"
#include "app/desktop/graph/gestures.h"

#include <QKeyEvent>
#include <QMenu>

namespace bazilion::graph {

bool Gestures::pressKey(const QKeyEvent& event) {
    static const std::map<int, QPointF> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const int key = event.key();
    if (key == Qt::Key_Escape) {
        cancel();
    } else if (m_mode != Mode::None) {
        return true;
    } else if (arrows.contains(key)) {
        nudge(arrows.at(key), event.modifiers().testFlag(Qt::ShiftModifier));
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        m_canvas.zoomBy(key == Qt::Key_Minus ? 0.8 : 1.25);
    } else if (key == Qt::Key_0) {
        m_canvas.zoomBy(1 / m_canvas.zoom());
    } else if (key == Qt::Key_F) {
        m_canvas.fit();
    } else {
        return m_editable && editWithKey(event);
    }
    return true;
}

bool Gestures::editWithKey(const QKeyEvent& event) {
    const int key = event.key();
    const int step = event.modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1;
    const auto& selection = m_model.selection();
    if (event.matches(QKeySequence::SelectAll)) {
        const auto nodes = m_model.nodes();
        const auto edges = m_model.edges() | std::views::keys;
        m_model.select({{nodes.begin(), nodes.end()}, {edges.begin(), edges.end()}});
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        m_model.removeSelected();
    } else if (key == Qt::Key_Space) {
        togglePosture();
    } else if (key == Qt::Key_N) {
        selectNextNode(step);
    } else if (key == Qt::Key_E) {
        selectNextEdge(step);
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && selection.nodes.size() == 1) {
        emit m_canvas.activated(Node(*selection.nodes.begin()));
    } else {
        return false;
    }
    return true;
}

void Gestures::nudge(const QPointF& direction, bool far) {
    Places places;
    for (const auto& node : m_model.selection().nodes) {
        places[node] = m_model.places().at(node) + direction * (far ? 40 : 8);
    }
    if (places.empty()) {
        m_canvas.panBy(direction * (far ? -160 : -40));
    } else {
        m_canvas.holdView();
        m_model.move(places, QString("nudge %1").arg(m_serial));
    }
}

void Gestures::selectNextNode(int step) {
    const auto nodes = m_model.nodes();
    const auto count = std::ssize(nodes);
    const auto current =
        std::ranges::find_if(nodes, [this](const Node& node) { return m_model.selection().nodes.contains(node); }) -
        nodes.begin();
    const auto& next = nodes[current == count ? 0 : (current + count + step) % count];
    ++m_serial;
    m_model.select({.nodes = {next}});
    m_canvas.reveal(boxOf(next, m_model.places().at(next)));
}

void Gestures::selectNextEdge(int step) {
    auto edges = m_canvas.scene().edges();
    // Those of a removed slot are still drawn, but cannot be selected.
    std::erase_if(edges, [this](const EdgeItem& edge) { return !m_model.mayConnect(edge.ends); });
    const auto& selection = m_model.selection();
    const auto count = std::ssize(edges);
    auto index =
        std::ranges::find_if(edges, [&](const EdgeItem& edge) { return selection.edges.contains(edge.ends); }) -
        edges.begin();
    if (count == 0) {
        return;
    }
    if (index < count) {
        index += count + step;
    } else {
        // From a node, its first edge.
        index = std::ranges::find_if(edges,
                                     [&](const EdgeItem& edge) { return selection.nodes.contains(edge.ends.first); }) -
                edges.begin();
    }
    const auto& next = edges[index % count];
    m_canvas.reveal(grown(QRectF(pointAlong(next.line, 0.5), QSizeF()), 30));
    m_model.select({.edges = {next.ends}});
}

void Gestures::togglePosture() {
    const auto& edges = m_model.selection().edges;
    const bool allowed =
        std::ranges::all_of(edges, [this](const Ends& ends) { return m_model.postureOf(ends) == Posture::Allow; });
    m_model.setEdges(edges, allowed ? Posture::ApprovalRequired : Posture::Allow);
}

void Gestures::showMenu(const QContextMenuEvent& event) {
    if (!m_editable || m_mode != Mode::None) {
        return;
    }
    if (event.reason() == QContextMenuEvent::Mouse) {
        hover(event.pos());
        if (m_state.edge && !m_model.selection().edges.contains(*m_state.edge)) {
            m_model.select({.edges = {*m_state.edge}});
        } else if (m_state.node && !m_model.selection().nodes.contains(*m_state.node)) {
            m_model.select({.nodes = {*m_state.node}});
        }
    }
    auto* menu = new QMenu(&m_canvas);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto& [nodes, edges] = m_model.selection();
    if (!edges.empty()) {
        menu->addAction(tr("Allow"), this, [this] { m_model.setEdges(m_model.selection().edges, Posture::Allow); });
        menu->addAction(tr("Require approval"), this,
                        [this] { m_model.setEdges(m_model.selection().edges, Posture::ApprovalRequired); });
    }
    if (!edges.empty() || std::ranges::count(nodes, NodeKind::Slot, &Node::kind) > 0) {
        menu->addAction(tr("Remove"), &m_model, &Model::removeSelected);
        menu->addSeparator();
    }
    menu->addAction(tr("Arrange"), this, [this] {
        m_model.arrange();
        m_canvas.fit();
    });
    menu->addAction(tr("Fit"), &m_canvas, &Canvas::fit);
    menu->popup(event.globalPos());
}

} // namespace bazilion::graph
