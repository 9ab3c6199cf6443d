#include "app/desktop/activity/lane_painting.h"

#include "app/desktop/theme/icons.h"
#include "app/desktop/theme/painted_text.h"
#include "app/desktop/theme/theme.h"

#include <QPainter>

namespace bazilion {

void paintLaneLabel(QPainter& painter, const QRectF& box, const Row& row) {
    const double middle = box.center().y();
    const QRectF tile(box.left() + 12, middle - 14, 28, 28);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Theme::color("surfaceMuted"));
    painter.drawRoundedRect(tile, 6, 6);
    paintIcon(painter, tile.adjusted(6, 6, -6, -6), row.icon, row.iconRole);
    QRectF line(tile.right() + 8, middle - (row.status.isEmpty() ? 9 : 18), box.right() - tile.right() - 14, 18);
    paintElided(painter, line, row.title, Theme::uiFont("bodySize", QFont::Medium), "text");
    line.translate(0, 18);
    if (row.marker != Marker::None) {
        paintMarker(painter, {line.left() + 4, line.center().y()}, row.marker, Theme::color(row.statusRole));
        line.setLeft(line.left() + 14);
    }
    paintElided(painter, line, row.status, Theme::uiFont("captionSize"), row.statusRole);
}

void paintAttemptLine(QPainter& painter, const QPainterPath& line, MarkKind kind, bool dotted, bool stressed) {
    const auto* plain = stressed ? "accent" : "textMuted";
    const auto* stopped = kind == MarkKind::Hold ? "warning" : "danger";
    const auto color = Theme::color(kind == MarkKind::Message ? plain : stopped);
    QPen pen(color, stressed ? 2.25 : 1.25, Qt::SolidLine, Qt::FlatCap);
    if (kind == MarkKind::Hold) {
        pen.setDashPattern({3.5, 2.5});
    }
    painter.strokePath(line, pen);
    painter.save();
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    if (dotted) {
        painter.drawEllipse(QPointF(line.elementAt(0)), 4, 4);
    }
    painter.translate(line.currentPosition());
    painter.rotate(-QLineF(line.elementAt(line.elementCount() - 2), line.currentPosition()).angle());
    if (kind == MarkKind::Block) {
        painter.drawRect(QRectF(-3.5, -6, 1.75, 12));
    } else {
        painter.drawPolygon(QPolygonF({{1, 0}, {-7, -4}, {-7, 4}}));
    }
    painter.restore();
}

void paintMarkBox(QPainter& painter, const QRectF& box, const Mark& mark, double left, bool stressed) {
    const bool neutral = mark.tone.isEmpty();
    const auto ink = neutral ? QString("text") : mark.tone;
    const auto outline = neutral ? QString("borderControl") : mark.tone + (mark.kind == MarkKind::Turn ? "Border" : "");
    QPen pen(Theme::color(stressed ? "accent" : outline), stressed ? 2 : 1);
    if (mark.kind == MarkKind::Hold && !stressed) {
        pen.setDashPattern({3, 2});
    }
    painter.setPen(pen);
    painter.setBrush(Theme::color(neutral ? "surfaceMuted" : mark.tone + "Subtle"));
    const double radius = std::min(6.0, box.width() / 2);
    painter.drawRoundedRect(QRectF(box.toRect()).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);

    auto room = box;
    room.setLeft(std::max(box.left(), left));
    room.adjust(room.width() > 40 ? 7 : 5, 0, -2, 0);
    if (!mark.icon.isEmpty() && room.width() >= 14) {
        paintIcon(painter, QRectF(room.left(), room.top(), 12, room.height()), mark.icon, ink);
        room.setLeft(room.left() + 16);
    }
    // A letter and an ellipsis would say nothing.
    const auto font = Theme::uiFont("captionSize", QFont::Medium);
    if (room.width() >= std::min(QFontMetricsF(font).horizontalAdvance(mark.label), 48.0)) {
        paintElided(painter, room, mark.label, font, ink);
    }
}

ActivityLegend::ActivityLegend() {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
}

/// From the right, as far as there is room. One entry alone would read as a status.
void ActivityLegend::paintEvent(QPaintEvent* /*event*/) {
    if (width() < 180) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto font = Theme::uiFont("captionSize");
    double right = width();
    for (const auto& [kind, text] : {std::pair{MarkKind::Block, tr("Blocked")},
                                     {MarkKind::Hold, tr("Held")},
                                     {MarkKind::Message, tr("Message")},
                                     {MarkKind::Turn, tr("Protected turn")}}) {
        const double length = QFontMetricsF(font).horizontalAdvance(text) + 2;
        const double left = right - length - (kind == MarkKind::Turn ? 20 : 30);
        if (left < 0) {
            break;
        }
        paintElided(painter, QRectF(right - length, 0, length, height()), text, font, "textSecondary");
        if (kind == MarkKind::Turn) {
            paintIcon(painter, QRectF(left, 0, 12, height()), "shield", "textSecondary");
        } else {
            QPainterPath line({left, height() / 2.0});
            line.lineTo(left + 22, height() / 2.0);
            paintAttemptLine(painter, line, kind, false, false);
        }
        right = left - 16;
    }
}

} // namespace bazilion
