#pragma once

#include "app/desktop/theme/theme.h"

#include <QPainter>

namespace bazilion {

/// One line in the middle of the box's height, which ends in an ellipsis when it does not fit. Returns what it drew.
inline QString paintElided(QPainter& painter, const QRectF& box, const QString& text, const QFont& font,
                           const QString& role, Qt::Alignment side = Qt::AlignLeft) {
    auto shown = QFontMetricsF(font).elidedText(text, Qt::ElideRight, box.width());
    painter.setFont(font);
    painter.setPen(Theme::color(role));
    painter.drawText(box, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip, shown);
    return shown;
}

} // namespace bazilion
