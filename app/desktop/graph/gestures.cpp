#include "app/desktop/graph/gestures.h"

#include "app/desktop/graph/canvas.h"
#include "app/desktop/graph/parts.h"
#include "app/desktop/graph/routing.h"
#include "app/desktop/graph/scene_painter.h"
#include "app/desktop/graph/words.h"
#include "app/desktop/session/strings.h"
#include "app/desktop/theme/theme.h"

#include <QToolTip>

namespace bazilion::graph {
namespace {

template <class Item>
void toggleIn(std::set<Item>& items, const Item& item) {
    if (items.erase(item) == 0) {
        items.insert(item);
    }
}

} // namespace

Gestures::Gestures(Canvas& canvas, Model& model, bool editable)
    : QObject(&canvas), m_canvas(canvas), m_model(model), m_editable(editable) {}

bool Gestures::handle(QEvent& event) {
    switch (event.type()) {
    case QEvent::MouseButtonPress: press(static_cast<QMouseEvent&>(event)); break;
    case QEvent::MouseMove: drag(static_cast<QMouseEvent&>(event)); return true;
    case QEvent::MouseButtonRelease: release(static_cast<QMouseEvent&>(event)); break;
    case QEvent::MouseButtonDblClick: doubleClick(static_cast<QMouseEvent&>(event)); break;
    case QEvent::Wheel: scroll(static_cast<QWheelEvent&>(event)); break;
    case QEvent::NativeGesture:
        if (const auto& pinch = static_cast<QNativeGestureEvent&>(event);
            pinch.gestureType() == Qt::ZoomNativeGesture) {
            m_canvas.zoomBy(1 + pinch.value(), pinch.position());
        }
        break;
    case QEvent::ContextMenu: showMenu(static_cast<QContextMenuEvent&>(event)); break;
    case QEvent::ToolTip: showToolTip(static_cast<QHelpEvent&>(event)); return true;
    case QEvent::KeyPress: return pressKey(static_cast<QKeyEvent&>(event));
    case QEvent::FocusIn:
        m_state.byKeyboard =
            QList{Qt::TabFocusReason, Qt::BacktabFocusReason}.contains(static_cast<QFocusEvent&>(event).reason());
        return false;
    case QEvent::Leave:
        m_state = {.byKeyboard = m_state.byKeyboard};
        m_canvas.update();
        return false;
    default: return false;
    }
    m_canvas.update();
    return true;
}

void Gestures::hover(const QPointF& point) {
    const auto before = m_state;
    m_state = {.byKeyboard = before.byKeyboard};
    const auto& scene = m_canvas.scene();
    const auto at = m_canvas.toScene(point);
    const double reach = std::min(9 / m_canvas.zoom(), 15.0);
    const auto* near = scene.badgeAt(at) != nullptr ? nullptr : scene.nodeAt(at, reach);
    if (near != nullptr && m_editable && near->edit != Edit::Removed) {
        for (const auto& handle : handlesOf(near->box)) {
            m_state.handle = lengthOf(handle - at) <= reach ? handle : m_state.handle;
        }
        if (m_state.handle || near->box.contains(at)) {
            m_state.node = near->node;
        }
    }
    if (const auto* edge = m_state.node ? nullptr : scene.edgeAt(at, 7 / m_canvas.zoom())) {
        m_state.edge = edge->ends;
    }
    m_canvas.setCursor(m_state.handle               ? Qt::CrossCursor
                       : m_state.node               ? Qt::SizeAllCursor
                       : m_state.edge && m_editable ? Qt::PointingHandCursor
                                                    : Qt::ArrowCursor);
    if (m_state.node != before.node || m_state.edge != before.edge || m_state.handle != before.handle) {
        m_canvas.update();
    }
}

void Gestures::press(const QMouseEvent& event) {
    if (m_mode != Mode::None || event.button() == Qt::RightButton) {
        return;
    }
    m_canvas.setFocus(Qt::MouseFocusReason);
    m_state.byKeyboard = false;
    m_pressed = m_pointer = event.position();
    ++m_serial;
    hover(m_pressed);
    const bool adds = event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    auto selection = m_selectedBefore = m_model.selection();
    if (event.button() != Qt::LeftButton || !m_editable) {
        m_mode = Mode::Pan;
    } else if (m_state.handle) {
        m_mode = Mode::Link;
        m_held = *m_state.node;
    } else if (m_state.node && adds) {
        toggleIn(selection.nodes, *m_state.node);
    } else if (m_state.node) {
        m_mode = Mode::Grab;
        m_held = *m_state.node;
        selection = selection.nodes.contains(m_held) ? selection : Selection{.nodes = {m_held}};
    } else if (m_state.edge && adds) {
        toggleIn(selection.edges, *m_state.edge);
    } else {
        // From an edge too: a dense graph has little bare ground to pan by.
        m_mode = adds ? Mode::Band : Mode::Pan;
    }
    m_model.select(std::move(selection));
}

void Gestures::drag(const QMouseEvent& event) {
    if (m_mode != Mode::None && event.buttons() == Qt::NoButton) {
        // The release went to another window.
        cancel();
    }
    const auto step = event.position() - std::exchange(m_pointer, event.position());
    if (m_mode == Mode::Grab && lengthOf(m_pointer - m_pressed) >= 4) {
        m_mode = Mode::Move;
        m_origins.clear();
        for (const auto& node : m_model.selection().nodes) {
            m_origins[node] = m_model.places().at(node);
        }
        m_canvas.setDragging(true);
    }
    if (m_mode == Mode::None) {
        hover(m_pointer);
        return;
    }
    if (m_mode == Mode::Pan && !step.isNull()) {
        m_canvas.setCursor(Qt::ClosedHandCursor);
        m_canvas.panBy(step);
    } else if (m_mode == Mode::Move) {
        moveSelection(!event.modifiers().testFlag(Qt::AltModifier));
    } else if (m_mode == Mode::Band) {
        selectBand();
    } else if (m_mode == Mode::Link) {
        const auto* over = m_canvas.scene().nodeAt(m_canvas.toScene(m_pointer), 12);
        const bool fits = over != nullptr && m_model.mayConnect({m_held, over->node});
        m_state.linkTarget = fits ? std::optional(over->node) : std::nullopt;
        m_canvas.setCursor(over != nullptr && !fits && over->node != m_held ? Qt::ForbiddenCursor : Qt::CrossCursor);
    }
    m_canvas.update();
}

void Gestures::moveSelection(bool snapping) {
    if (!m_origins.contains(m_held)) {
        return;
    }
    const auto origin = m_origins.at(m_held);
    QPointF place = (origin + (m_pointer - m_pressed) / m_canvas.zoom()).toPoint();
    // It lines up with the nearest node in the same row, and in the same column.
    std::optional<QPointF> inRow;
    std::optional<QPointF> inColumn;
    const auto isNearer = [&](const QPointF& other, const std::optional<QPointF>& best) {
        return !best || lengthOf(other - place) < lengthOf(*best - place);
    };
    const double reach = snapping ? 6 / m_canvas.zoom() : 0;
    for (const auto& item : m_canvas.scene().nodes()) {
        const auto other = item.box.center();
        if (!m_origins.contains(item.node)) {
            inRow = std::abs(other.y() - place.y()) < reach && isNearer(other, inRow) ? other : inRow;
            inColumn = std::abs(other.x() - place.x()) < reach && isNearer(other, inColumn) ? other : inColumn;
        }
    }
    place = {inColumn.value_or(place).x(), inRow.value_or(place).y()};
    m_guides.clear();
    for (const auto& other : {inRow, inColumn}) {
        if (other) {
            m_guides.emplace_back(place, *other);
        }
    }
    auto places = m_origins;
    for (auto& [node, each] : places) {
        each += place - origin;
    }
    m_model.move(places, QString("drag %1").arg(m_serial));
}

void Gestures::selectBand() {
    const auto band = QRectF(m_canvas.toScene(m_pressed), m_canvas.toScene(m_pointer)).normalized();
    auto selection = m_selectedBefore;
    for (const auto& item : m_canvas.scene().nodes()) {
        if (band.intersects(item.box)) {
            selection.nodes.insert(item.node);
        }
    }
    for (const auto& edge : m_canvas.scene().edges()) {
        if (edge.posture && band.contains(grown(edge.line.boundingRect(), 0.1))) {
            selection.edges.insert(edge.ends);
        }
    }
    m_model.select(std::move(selection));
}

void Gestures::release(const QMouseEvent& event) {
    if (event.buttons().testAnyFlags(Qt::LeftButton | Qt::MiddleButton)) {
        return;
    }
    const auto mode = std::exchange(m_mode, Mode::None);
    const bool clicked = m_editable && event.button() == Qt::LeftButton && lengthOf(event.position() - m_pressed) < 4;
    m_guides.clear();
    if (mode == Mode::Move) {
        m_canvas.setDragging(false);
    } else if (mode == Mode::Link && m_state.linkTarget) {
        const Ends ends{m_held, *m_state.linkTarget};
        const bool guarded = event.modifiers().testFlag(Qt::ShiftModifier);
        m_model.setEdges({ends},
                         guarded ? Posture::ApprovalRequired : m_model.postureOf(ends).value_or(Posture::Allow));
        m_model.select({.edges = {ends}});
    } else if (clicked && (mode == Mode::Grab || mode == Mode::Link)) {
        m_model.select({.nodes = {m_held}});
    } else if (clicked && mode == Mode::Pan) {
        m_model.select(m_state.edge ? Selection{.edges = {*m_state.edge}} : Selection{});
    }
    hover(event.position());
}

void Gestures::doubleClick(const QMouseEvent& event) {
    hover(event.position());
    const bool plain = m_editable && event.button() == Qt::LeftButton && !event.modifiers() && !m_state.handle;
    if (plain && m_state.node) {
        emit m_canvas.activated(Node(*m_state.node));
    } else if (plain && m_state.edge) {
        m_model.select({.edges = {*m_state.edge}});
        togglePosture();
    } else {
        press(event);
    }
}

void Gestures::cancel() {
    const auto mode = std::exchange(m_mode, Mode::None);
    m_guides.clear();
    m_state.linkTarget.reset();
    if (mode == Mode::Move) {
        m_model.move(m_origins, QString("drag %1").arg(m_serial));
        m_canvas.setDragging(false);
    } else {
        m_model.select(mode == Mode::None ? Selection{} : m_selectedBefore);
    }
    m_canvas.update();
}

void Gestures::scroll(const QWheelEvent& event) {
    if (m_mode == Mode::Move || m_mode == Mode::Band) {
        return;
    }
    if (event.modifiers().testFlag(Qt::ControlModifier)) {
        m_canvas.zoomBy(std::pow(1.0015, event.angleDelta().y()), event.position());
        return;
    }
    const auto distance = event.pixelDelta().isNull() ? event.angleDelta() / 2 : event.pixelDelta();
    m_canvas.panBy(event.modifiers().testFlag(Qt::ShiftModifier) ? distance.transposed() : distance);
}

void Gestures::showToolTip(const QHelpEvent& event) {
    QString text;
    if (m_state.handle) {
        text = tr("Drag to another node to make an edge. With Shift, it requires approval.");
    } else if (m_state.edge) {
        text = m_model.labelOf(*m_state.edge) + ": " + Words::posture(m_model.postureOf(*m_state.edge));
    } else if (const auto* item = m_canvas.scene().nodeAt(m_canvas.toScene(event.pos()))) {
        text = m_model.nameOf(item->node) + " · " + item->look.status;
    }
    QToolTip::showText(event.globalPos(), text.isEmpty() ? text : plainToolTip(text), &m_canvas);
}

void Gestures::paint(ScenePainter& painter) const {
    const auto& scene = m_canvas.scene();
    const auto pointer = m_canvas.toScene(m_pointer);
    if (const auto* source = m_mode == Mode::Link ? scene.find(m_held) : nullptr) {
        std::vector<QRectF> boxes(scene.nodes().size());
        std::ranges::transform(scene.nodes(), boxes.begin(), &NodeItem::box);
        const auto* target = m_state.linkTarget ? scene.find(*m_state.linkTarget) : nullptr;
        const auto line = target != nullptr ? routeEdge(source->box, target->box, boxes, 0)
                                            : QPolygonF{m_state.handle.value_or(source->box.center()), pointer};
        painter.arrow(line, Theme::color("accent"), 2);
        if (!line.isEmpty()) {
            painter.handle(line.front(), false);
        }
    } else if (m_mode == Mode::Band) {
        painter.band(QRectF(m_canvas.toScene(m_pressed), pointer).normalized());
    } else if (m_mode == Mode::Move) {
        for (const auto& guide : m_guides) {
            painter.guide(guide);
        }
    } else if (m_editable) {
        const auto& selected = m_model.selection().nodes;
        for (const auto& item : scene.nodes()) {
            if (m_state.node == item.node || (selected.size() == 1 && selected.contains(item.node))) {
                std::ranges::for_each(handlesOf(item.box),
                                      [&](const QPointF& each) { painter.handle(each, m_state.handle == each); });
            }
        }
    }
}

} // namespace bazilion::graph
