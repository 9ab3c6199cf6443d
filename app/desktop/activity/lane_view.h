#pragma once

#include "app/desktop/activity/lane_layout.h"

#include <QAbstractScrollArea>
#include <QTimer>

namespace bazilion {

/// Draws a timeline from its first mark to now, until the person zooms or drags it. A click or Enter opens a mark, and
/// the arrow keys move between them.
class LaneView : public QAbstractScrollArea {
    Q_OBJECT

public:
    LaneView();

    /// The selection stays.
    void setTimeline(Timeline timeline);
    const Timeline& timeline() const { return m_timeline; }
    /// Shows `factor` times as much time.
    void zoom(double factor);
    void showAll();
    /// A point of the viewport at which a click finds that mark.
    QPoint placeOf(int mark) const;

signals:
    void opened(const QString& route);
    /// The mark that the keyboard has selected, in words; empty for none.
    void described(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void arrange();
    void showSpan(Timestamp from, Milliseconds length);
    void zoomAt(double factor, double x);
    void paintAxis(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;
    /// The viewport's y of the first lane's top.
    int top() const;
    int markAt(QPoint point) const;
    const Lane* laneLabelAt(QPoint point) const;
    QString routeAt(QPoint point) const;
    int neighbourInLanes(int direction) const;
    void select(int mark);

    Timeline m_timeline;
    LaneScale m_scale;
    std::vector<MarkShape> m_shapes;
    Timestamp m_now;
    /// Nothing while everything is shown.
    std::optional<Milliseconds> m_length;
    /// Nothing while the view ends at now.
    std::optional<Timestamp> m_end;
    int m_selected = -1;
    int m_hovered = -1;
    std::optional<QPoint> m_grip;
    bool m_dragged = false;
    QTimer m_clock;
};

} // namespace bazilion
