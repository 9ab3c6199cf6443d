#include "app/desktop/activity/lane_layout.h"

#include "app/desktop/session/when.h"
#include "app/desktop/theme/theme.h"

#include <QDateTime>
#include <QFontMetrics>
#include <QLocale>

namespace bazilion {
namespace {

constexpr double turnBarHeight = 28;
constexpr double leastBarWidth = 6;
constexpr double chipSide = 22;

QRectF turnBar(const Mark& mark, const LaneScale& scale, Timestamp now) {
    const double left = scale.x(mark.start);
    const double width = std::max(scale.x(mark.end.value_or(now)) - left - 1, leastBarWidth);
    return {left, scale.middle(mark.lane) - turnBarHeight / 2, width, turnBarHeight};
}

/// From the edge of the sender's bar, or the dot of a lane without bars, to the edge of `head`.
QPainterPath attemptLine(const Mark& mark, const Timeline& timeline, const LaneScale& scale, const QRectF& head) {
    const bool down = mark.fromLane <= mark.lane;
    const double clearance = timeline.lanes.at(mark.fromLane).isAgent() ? turnBarHeight / 2 : 0;
    const double x = scale.x(mark.start);
    const QPointF start(clearance > 0 && mark.kind == MarkKind::Message ? x - 5 : x,
                        scale.middle(mark.fromLane) + (down ? clearance : -clearance));
    const QPointF end(mark.kind == MarkKind::Message ? head.center().x() : x,
                      down ? head.top() - 1 : head.bottom() + 1);
    QPainterPath line(start);
    const double half = (start.y() + end.y()) / 2;
    line.cubicTo({start.x(), half}, {end.x(), half}, end);
    return line;
}

} // namespace

double LaneScale::x(Timestamp time) const {
    return left +
           (right - left) * static_cast<double>((time - from).count()) / static_cast<double>((to - from).count());
}

Timestamp LaneScale::time(double x) const {
    return from + Milliseconds(std::llround((x - left) / (right - left) * static_cast<double>((to - from).count())));
}

std::vector<MarkShape> layOutMarks(const Timeline& timeline, const LaneScale& scale, Timestamp now, double edge) {
    std::vector<MarkShape> shapes(timeline.marks.size());
    std::vector<std::vector<std::size_t>> boxesOfLane(timeline.lanes.size());
    for (std::size_t index = 0; const auto& mark : timeline.marks) {
        const QPointF centre(scale.x(mark.start), scale.middle(mark.lane));
        auto& box = shapes[index].box;
        if (mark.kind == MarkKind::Turn) {
            box = turnBar(mark, scale, now);
        } else if (mark.kind != MarkKind::Message) {
            box = {centre - QPointF(chipSide, chipSide) / 2, QSizeF(chipSide, chipSide)};
        } else if (timeline.lanes.at(mark.lane).isAgent()) {
            box = {centre - QPointF(0, turnBarHeight / 2), QSizeF(10, turnBarHeight)};
        } else {
            box = {centre - QPointF(5, 5), QSizeF(10, 10)};
        }
        if (mark.kind != MarkKind::Message) {
            boxesOfLane.at(mark.lane).push_back(index);
        }
        if (mark.kind != MarkKind::Turn) {
            shapes[index].line = attemptLine(mark, timeline, scale, box);
        }
        ++index;
    }
    const QFontMetricsF metrics(Theme::uiFont("captionSize", QFont::Medium));
    for (const auto& boxes : boxesOfLane) {
        for (const auto index : boxes) {
            auto& box = shapes[index].box;
            if (timeline.marks[index].kind == MarkKind::Turn || box.right() < scale.left || box.left() > edge) {
                continue;
            }
            const double more = metrics.horizontalAdvance(timeline.marks[index].label) + 10;
            for (const auto& wide : {box.adjusted(0, 0, more, 0), box.adjusted(-more, 0, 0, 0)}) {
                const auto isCovered = [&](std::size_t other) {
                    return other != index && shapes[other].box.intersects(wide);
                };
                if (wide.right() < edge && std::ranges::none_of(boxes, isCovered)) {
                    box = wide;
                    break;
                }
            }
        }
    }
    return shapes;
}

std::vector<std::pair<Timestamp, QString>> axisTicks(const LaneScale& scale, double gap) {
    constexpr std::array steps{1,   2,   5,    10,   15,    30,    60,    120,   300,
                               600, 900, 1800, 3600, 10800, 21600, 43200, 86400, 172800};
    const auto least = scale.time(scale.left + gap) - scale.from;
    const auto* fitting =
        std::ranges::find_if(steps, [&](int seconds) { return std::chrono::seconds(seconds) >= least; });
    const std::chrono::seconds step(fitting == steps.end() ? steps.back() : *fitting);
    const Timestamp midnight(Milliseconds(localTime(scale.from).date().startOfDay().toMSecsSinceEpoch()));
    std::vector<std::pair<Timestamp, QString>> ticks;
    for (auto time = midnight + (scale.from - midnight) / step * step; time <= scale.to; time += step) {
        const auto local = localTime(time);
        const auto* clock = step.count() < 60 ? "HH:mm:ss" : "HH:mm";
        const bool namesDay = step.count() >= 86400 || local.time() == QTime(0, 0);
        ticks.emplace_back(time, QLocale().toString(local, namesDay ? Timeline::tr("ddd d") : QString(clock)));
    }
    return ticks;
}

} // namespace bazilion
