#pragma once

#include "app/desktop/activity/lane_layout.h"

namespace bazilion {

/// The icon, the name and the state at the start of a lane.
void paintLaneLabel(QPainter& painter, const QRectF& box, const Row& row);

/// The arrow of an attempt. `dotted` starts it with a dot, as in a lane that has no bars.
void paintAttemptLine(QPainter& painter, const QPainterPath& line, MarkKind kind, bool dotted, bool stressed);

/// The bar of a turn, or the chip of a hold or a block. Its label keeps to the right of `left`.
void paintMarkBox(QPainter& painter, const QRectF& box, const Mark& mark, double left, bool stressed);

/// Says what the lines and icons mean.
class ActivityLegend : public QWidget {
    Q_OBJECT

public:
    ActivityLegend();

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace bazilion
