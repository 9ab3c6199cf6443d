#pragma once

#include "app/desktop/graph/scene.h"

#include <QPainter>

namespace bazilion::graph {

/// `Faint` is for the crowd of edges in a dense graph, and `Lit` for those under the pointer or of a chosen node.
enum class Emphasis { Faint, Normal, Lit, Selected };

/// Draws the items of a scene with the theme's colours, through a painter that is already zoomed and panned.
class ScenePainter {
public:
    explicit ScenePainter(QPainter& painter);

    void team(const QRectF& box, const QString& name);
    void edge(const EdgeItem& edge, Emphasis emphasis);
    void badge(const Badge& badge);
    void node(const NodeItem& item, Emphasis emphasis);
    void handle(const QPointF& centre, bool filled);
    /// Mail on its way.
    void traveller(const QPointF& centre, Verdict verdict);
    void arrow(QPolygonF line, const QColor& color, double width, const QList<qreal>& dashes = {});
    /// A selection that is being drawn.
    void band(const QRectF& box);
    void guide(const QLineF& line);
    /// From a cache: an SVG takes too long to draw for each node in each frame.
    void icon(const QRectF& box, const QString& name, const QString& role);

private:
    void text(const QRectF& box, const QString& text, const QFont& font, const QString& role);

    QPainter& m_painter;
    double m_zoom;
    QFont m_title;
    QFont m_caption;
    QFont m_strongCaption;
};

} // namespace bazilion::graph
