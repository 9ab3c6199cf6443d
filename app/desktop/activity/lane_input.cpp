// The mouse and the keyboard of LaneView.

#include "app/desktop/activity/lane_view.h"
#include "app/desktop/session/strings.h"

#include <QKeyEvent>
#include <QScrollBar>
#include <QToolTip>

namespace bazilion {

void LaneView::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Left: select(m_selected - 1); break;
    case Qt::Key_Right: select(m_selected + 1); break;
    case Qt::Key_Up: select(neighbourInLanes(-1)); break;
    case Qt::Key_Down: select(neighbourInLanes(1)); break;
    case Qt::Key_Home: select(0); break;
    case Qt::Key_End: select(static_cast<int>(m_shapes.size()) - 1); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoom(0.5); break;
    case Qt::Key_Minus: zoom(2); break;
    case Qt::Key_0: showAll(); break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
        if (m_selected >= 0 && !m_timeline.marks.at(m_selected).route.isEmpty()) {
            emit opened(QString(m_timeline.marks.at(m_selected).route));
        }
        break;
    default: QAbstractScrollArea::keyPressEvent(event);
    }
}

/// The mark that is nearest in time, in the next lane that has any.
int LaneView::neighbourInLanes(int direction) const {
    if (m_selected < 0) {
        return 0;
    }
    const auto& from = m_timeline.marks.at(m_selected);
    const auto distance = [&](const Mark& mark) {
        const int lanes = (mark.lane - from.lane) * direction;
        return std::tuple(lanes <= 0, lanes, std::chrono::abs(mark.start - from.start));
    };
    const auto nearest = std::ranges::min_element(m_timeline.marks, {}, distance);
    return std::get<0>(distance(*nearest)) ? -1 : static_cast<int>(nearest - m_timeline.marks.begin());
}

void LaneView::focusInEvent(QFocusEvent* event) {
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason) {
        select(m_selected >= 0 ? m_selected : static_cast<int>(m_shapes.size()) - 1);
    }
    viewport()->update();
}

void LaneView::focusOutEvent(QFocusEvent* /*event*/) {
    emit described({});
    viewport()->update();
}

QString LaneView::routeAt(QPoint point) const {
    if (const auto* lane = laneLabelAt(point)) {
        return lane->row.key;
    }
    const int mark = markAt(point);
    return mark < 0 ? QString() : m_timeline.marks.at(mark).route;
}

void LaneView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        m_grip = event->pos();
        m_dragged = false;
    }
}

void LaneView::mouseMoveEvent(QMouseEvent* event) {
    if (m_grip && (m_dragged || (event->pos() - *m_grip).manhattanLength() > 6)) {
        const auto moved = event->pos() - *std::exchange(m_grip, event->pos());
        m_dragged = true;
        viewport()->setCursor(Qt::ClosedHandCursor);
        verticalScrollBar()->setValue(verticalScrollBar()->value() - moved.y());
        if (m_length) {
            showSpan(m_scale.time(m_scale.left - moved.x()), *m_length);
        }
        return;
    }
    viewport()->setCursor(routeAt(event->pos()).isEmpty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
    if (const int mark = markAt(event->pos()); std::exchange(m_hovered, mark) != mark) {
        viewport()->update();
    }
}

void LaneView::mouseReleaseEvent(QMouseEvent* event) {
    viewport()->unsetCursor();
    if (!std::exchange(m_grip, std::nullopt) || m_dragged) {
        return;
    }
    const auto route = routeAt(event->pos());
    select(markAt(event->pos()));
    if (!route.isEmpty()) {
        emit opened(route);
    }
}

void LaneView::wheelEvent(QWheelEvent* event) {
    const auto turn = event->angleDelta();
    const int sideways = event->modifiers().testFlag(Qt::ShiftModifier) ? turn.y() : turn.x();
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomAt(std::pow(2, -turn.y() / 240.0), std::clamp(event->position().x(), m_scale.left, m_scale.right));
    } else if (m_length && sideways != 0 && std::abs(sideways) >= std::abs(turn.y())) {
        showSpan(m_scale.time(m_scale.left - sideways), *m_length);
    } else {
        QAbstractScrollArea::wheelEvent(event);
    }
}

bool LaneView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        m_hovered = -1;
        viewport()->update();
    } else if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const auto* lane = laneLabelAt(help->pos());
        const int mark = markAt(help->pos());
        const auto text = mark < 0 ? QString() : Timeline::describe(m_timeline.marks.at(mark));
        QToolTip::showText(help->globalPos(), plainToolTip(lane != nullptr ? lane->row.title : text), viewport());
        return true;
    }
    return QAbstractScrollArea::viewportEvent(event);
}

} // namespace bazilion
