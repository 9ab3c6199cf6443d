#include "app/desktop/activity/lane_view.h"

#include "app/desktop/activity/lane_painting.h"
#include "app/desktop/theme/theme.h"

#include <QPainter>
#include <QScrollBar>

namespace bazilion {
namespace {

constexpr int laneAxisHeight = 32;
constexpr int laneLabelWidth = 160;
constexpr Milliseconds leastTimeShown = std::chrono::seconds(5);

} // namespace

LaneView::LaneView() {
    setObjectName("lanes");
    setAccessibleName(tr("Activity over time"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(160);
    viewport()->setAutoFillBackground(false);
    viewport()->setMouseTracking(true);
    m_clock.setSingleShot(true);
    connect(&m_clock, &QTimer::timeout, this, &LaneView::arrange);
}

void LaneView::setTimeline(Timeline timeline) {
    const auto selected = m_selected < 0 ? QString() : m_timeline.marks.at(m_selected).id;
    m_timeline = std::move(timeline);
    const auto found = std::ranges::find(m_timeline.marks, selected, &Mark::id);
    m_selected = found == m_timeline.marks.end() ? -1 : static_cast<int>(found - m_timeline.marks.begin());
    m_hovered = -1;
    arrange();
    emit described(hasFocus() && m_selected >= 0 ? Timeline::describe(*found) : QString());
}

void LaneView::zoom(double factor) {
    zoomAt(factor, m_selected >= 0 ? std::clamp(m_shapes.at(m_selected).box.left(), m_scale.left, m_scale.right)
                                   : m_scale.right);
}

void LaneView::zoomAt(double factor, double x) {
    const auto scaled = [&](Milliseconds length) { return std::chrono::round<Milliseconds>(length * factor); };
    const auto anchor = m_scale.time(x);
    if (const auto length = scaled(m_scale.to - m_scale.from); length >= leastTimeShown / 4) {
        showSpan(anchor - scaled(anchor - m_scale.from), length);
    }
}

void LaneView::showAll() {
    m_length.reset();
    m_end.reset();
    arrange();
}

void LaneView::showSpan(Timestamp from, Milliseconds length) {
    const auto first = m_timeline.marks.empty() ? m_now : m_timeline.marks.front().start;
    if (length >= std::max(m_now - first, leastTimeShown)) {
        showAll();
        return;
    }
    const auto end = std::max(from, first) + length;
    m_length = length;
    m_end = end + length / 100 >= m_now ? std::nullopt : std::optional(end);
    arrange();
}

void LaneView::arrange() {
    m_now = systemNow();
    const auto first = m_timeline.marks.empty() ? m_now : m_timeline.marks.front().start;
    const auto length = m_length.value_or(std::max(m_now - first, leastTimeShown));
    const int lanes = std::max(static_cast<int>(m_timeline.lanes.size()), 1);
    const int room = viewport()->height() - laneAxisHeight;
    m_scale = {m_end.value_or(m_now) - length, m_end.value_or(m_now), laneLabelWidth + 24.0,
               std::max(viewport()->width() - 44.0, laneLabelWidth + 100.0), std::clamp(room / lanes, 48, 112)};
    m_shapes = layOutMarks(m_timeline, m_scale, m_now, viewport()->width() - 4);
    verticalScrollBar()->setRange(0, std::max(lanes * m_scale.laneHeight - room, 0));
    verticalScrollBar()->setPageStep(room);
    verticalScrollBar()->setSingleStep(m_scale.laneHeight / 2);
    viewport()->update();
    // Once for each pixel that now moves, and only while it can be seen.
    if (isVisible()) {
        m_clock.start(std::max(m_scale.time(m_scale.left + 1) - m_scale.from, Milliseconds(500)));
    }
}

int LaneView::top() const {
    return laneAxisHeight - verticalScrollBar()->value();
}

void LaneView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    const QRect body = viewport()->rect().adjusted(0, laneAxisHeight, 0, 0);
    QPainterPath card;
    card.addRoundedRect(viewport()->rect(), 7, 7);
    painter.setClipPath(card);
    painter.setClipRect(body, Qt::IntersectClip);
    for (int index = 0; const auto& lane : m_timeline.lanes) {
        const QRect box(0, top() + index++ * m_scale.laneHeight, body.width(), m_scale.laneHeight);
        if (!box.intersects(body)) {
            continue;
        }
        if (!lane.isAgent()) {
            painter.fillRect(box, Theme::color("surfaceSunken"));
        }
        if (body.bottom() - box.bottom() > 12 || box.bottom() > body.bottom()) {
            painter.fillRect(0, box.bottom(), box.width(), 1, Theme::color("border"));
        }
        paintLaneLabel(painter, QRectF(0, box.top(), laneLabelWidth, box.height()), lane.row);
    }
    painter.setClipping(false);
    painter.fillRect(0, laneAxisHeight - 1, body.width(), 1, Theme::color("border"));
    painter.fillRect(laneLabelWidth - 1, 0, 1, viewport()->height(), Theme::color("border"));
    painter.setClipRect(viewport()->rect().adjusted(laneLabelWidth, 0, 0, 0));
    paintAxis(painter);
    painter.setClipRect(body.adjusted(laneLabelWidth, 0, 0, 0));
    painter.translate(0, top());
    paintMarks(painter);
}

void LaneView::paintAxis(QPainter& painter) const {
    const double now = std::round(m_scale.x(m_now)) + 0.5;
    painter.setFont(Theme::uiFont("captionSize"));
    for (const auto& [time, label] : axisTicks(m_scale, 90)) {
        const double x = std::round(m_scale.x(time)) + 0.5;
        painter.setPen(QPen(Theme::color("border"), 1, Qt::DotLine));
        painter.drawLine(QLineF(x, laneAxisHeight, x, viewport()->height()));
        if (x > laneLabelWidth + 30 && std::abs(x - now) > 54) {
            painter.setPen(Theme::color("textMuted"));
            painter.drawText(QRectF(x - 45, 0, 90, laneAxisHeight), Qt::AlignCenter, label);
        }
    }
    const double half = painter.fontMetrics().horizontalAdvance(tr("Now")) / 2.0 + 8;
    const QRectF flag(now - half, 6, 2 * half, 20);
    painter.setPen(Theme::color("accentFill"));
    painter.setBrush(Theme::color("accentFill"));
    painter.drawLine(QLineF(now, flag.bottom(), now, viewport()->height()));
    painter.drawRoundedRect(flag, 4, 4);
    painter.setPen(Theme::color("textOnAccent"));
    painter.drawText(flag, Qt::AlignCenter, tr("Now"));
}

/// Lines lie under the bars that they pass, and chips over everything.
void LaneView::paintMarks(QPainter& painter) const {
    const auto seen = painter.clipBoundingRect().adjusted(-8, -8, 8, 8);
    enum Layer { Lines, Bars, Chips };
    for (const auto layer : {Lines, Bars, Chips}) {
        for (int index = 0; index < std::ssize(m_shapes); ++index) {
            const auto& mark = m_timeline.marks[index];
            const auto& [box, line] = m_shapes[index];
            const bool stressed = index == m_hovered || (index == m_selected && hasFocus());
            const bool isTurn = mark.kind == MarkKind::Turn;
            if (layer == Lines && !isTurn && line.controlPointRect().adjusted(-1, -1, 1, 1).intersects(seen)) {
                paintAttemptLine(painter, line, mark.kind, !m_timeline.lanes.at(mark.fromLane).isAgent(), stressed);
            } else if (layer == (isTurn ? Bars : Chips) && mark.kind != MarkKind::Message && box.intersects(seen)) {
                paintMarkBox(painter, box.intersected(seen), mark, laneLabelWidth, stressed);
            }
        }
    }
}

void LaneView::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void LaneView::showEvent(QShowEvent* /*event*/) {
    arrange();
}

QPoint LaneView::placeOf(int mark) const {
    const auto& [box, line] = m_shapes.at(mark);
    const bool isMessage = m_timeline.marks.at(mark).kind == MarkKind::Message;
    return (isMessage ? line.currentPosition() : box.center()).toPoint() + QPoint(0, top());
}

int LaneView::markAt(QPoint point) const {
    if (point.x() < laneLabelWidth || point.y() < laneAxisHeight) {
        return -1;
    }
    const QPointF place = point - QPoint(0, top());
    // In the order of the layers, so that what is on top is found.
    std::pair best(0, -1);
    for (int index = 0; index < std::ssize(m_shapes); ++index) {
        const auto kind = m_timeline.marks[index].kind;
        const auto& [box, line] = m_shapes[index];
        if (kind != MarkKind::Message && box.contains(place)) {
            best = std::max(best, {kind == MarkKind::Turn ? 2 : 3, index});
        } else if (kind != MarkKind::Turn && line.controlPointRect().adjusted(-4, -4, 4, 4).contains(place)) {
            best = std::max(best, {1, index});
        }
    }
    return best.second;
}

const Lane* LaneView::laneLabelAt(QPoint point) const {
    const int lane = (point.y() - top()) / m_scale.laneHeight;
    const bool isOnLabel = point.x() < laneLabelWidth && point.y() >= laneAxisHeight;
    return isOnLabel && lane < std::ssize(m_timeline.lanes) ? &m_timeline.lanes.at(lane) : nullptr;
}

void LaneView::select(int mark) {
    if (mark < 0 || mark >= std::ssize(m_shapes)) {
        return;
    }
    m_selected = mark;
    const auto selected = m_timeline.marks[mark];
    if (selected.start > m_scale.to || selected.end.value_or(m_now) < m_scale.from) {
        const auto length = m_scale.to - m_scale.from;
        showSpan(selected.start - length / 2, length);
    }
    auto* bar = verticalScrollBar();
    const int laneTop = selected.lane * m_scale.laneHeight;
    bar->setValue(std::min(std::max(bar->value(), laneTop + m_scale.laneHeight - bar->pageStep()), laneTop));
    setAccessibleDescription(Timeline::describe(selected));
    emit described(accessibleDescription());
    viewport()->update();
}

} // namespace bazilion
