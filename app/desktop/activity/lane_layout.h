#pragma once

#include "app/desktop/activity/timeline.h"

#include <QPainterPath>

namespace bazilion {

/// Turns times and lanes into the coordinates of the whole drawing, whose top is that of the first lane.
struct LaneScale {
    Timestamp from;
    Timestamp to;
    double left = 0;
    double right = 1;
    int laneHeight = 1;

    double x(Timestamp time) const;
    Timestamp time(double x) const;
    double middle(int lane) const { return (lane + 0.5) * laneHeight; }
};

/// Where a mark is drawn.
struct MarkShape {
    /// A turn's bar, the chip of a hold or a block, or the place of a message's head.
    QRectF box;
    /// Of an attempt.
    QPainterPath line;
};

/// A shape for each mark. A chip shrinks to its icon where its label would cover something else, and the bars of one
/// lane never overlap by more than their least width. `edge` is the right end of the drawing.
std::vector<MarkShape> layOutMarks(const Timeline& timeline, const LaneScale& scale, Timestamp now, double edge);

/// Round local times to label, at least `gap` pixels apart.
std::vector<std::pair<Timestamp, QString>> axisTicks(const LaneScale& scale, double gap);

} // namespace bazilion
