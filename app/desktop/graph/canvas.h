#pragma once

#include "app/desktop/graph/scene.h"

#include <QVariantAnimation>

namespace bazilion::graph {

class Gestures;
class ScenePainter;

/// Shows a model as a graph that can be panned and zoomed. `Gestures` edits it with the mouse and the keys.
class Canvas : public QWidget {
    Q_OBJECT

public:
    Canvas(Model& model, const QString& name, bool editable);

    const Scene& scene() const { return m_scene; }
    /// On the frame around the members.
    void setTeamName(const QString& name);
    /// Shown while there is no member.
    void setEmptyHint(const QString& hint);
    void setOverlay(Overlay overlay);
    /// Lights up the edges that a route consults.
    void trace(std::set<Ends> edges);
    /// Sends a letter along an edge: all the way if it is allowed, else to the middle.
    void travel(const Ends& ends, Verdict verdict);
    bool isAnimating() const;

    double zoom() const { return m_zoom; }
    void zoomBy(double factor);
    void zoomBy(double factor, const QPointF& around);
    void panBy(const QPointF& distance);
    /// Shows it all, and goes on doing so through resizes and new members until `holdView`, a pan or a zoom.
    void fit();
    void holdView() { m_fitted = false; }
    void reveal(const QRectF& box);
    QPointF toScene(const QPointF& point) const { return (point - m_offset) / m_zoom; }
    QPointF toView(const QPointF& point) const { return point * m_zoom + m_offset; }

    /// Tells that a drag of the selected nodes starts or ends.
    void setDragging(bool dragging);

signals:
    /// The zoom, the pan or a place has changed.
    void viewChanged();
    /// Nodes have come to rest in new places.
    void placed();
    /// By a double click or Enter.
    void activated(const bazilion::Node& node);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Traveller {
        Ends ends;
        Verdict verdict;
    };

    void rebuild();
    void followMove();
    void setView(double zoom, const QPointF& offset);
    void redraw();
    void paintGround(QPainter& painter);
    void paintStill();
    void paintLive(ScenePainter& painter);
    void paintEmphasis(ScenePainter& painter);
    void describeSelection();

    Model& m_model;
    Scene m_scene;
    Overlay m_overlay;
    Gestures* m_gestures;
    QString m_teamName;
    QString m_emptyHint;
    std::set<Ends> m_traced;
    std::map<QVariantAnimation*, Traveller> m_travellers;
    double m_zoom = 1;
    QPointF m_offset;
    bool m_fitted = true;
    bool m_dragging = false;
    /// The scene is behind the model, which it catches up with when it is next shown.
    bool m_outdated = true;
    /// Everything that is neither moving nor emphasised, so that a frame draws only what is. Null once it is stale.
    QPixmap m_still;
};

} // namespace bazilion::graph
