#include "app/desktop/graph/scene_painter.h"

#include "app/desktop/theme/icons.h"
#include "app/desktop/theme/painted_text.h"
#include "app/desktop/theme/theme.h"

#include <QPixmapCache>

namespace bazilion::graph {
namespace {

/// Below this zoom a node shows its name alone, in letters that can still be read.
constexpr double detailZoom = 0.6;

QRectF squareAround(const QPointF& centre, double side) {
    return {centre.x() - side / 2, centre.y() - side / 2, side, side};
}

const char* roleOfEdge(const EdgeItem& edge, Emphasis emphasis) {
    if (edge.edit == Edit::Removed || edge.blocked > 0) {
        return "danger";
    }
    if (edge.edit != Edit::None) {
        return "accent";
    }
    if (edge.posture != Posture::Allow) {
        return "warning";
    }
    return emphasis == Emphasis::Selected ? "accent" : emphasis == Emphasis::Lit ? "text" : "graphEdge";
}

} // namespace

ScenePainter::ScenePainter(QPainter& painter)
    : m_painter(painter), m_zoom(painter.worldTransform().m11()), m_title(Theme::uiFont("bodySize", QFont::DemiBold)),
      m_caption(Theme::uiFont("captionSize")), m_strongCaption(Theme::uiFont("captionSize", QFont::Medium)) {
    m_painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (m_zoom < detailZoom) {
        m_title.setPixelSize(std::min(qRound(10 / m_zoom), 26));
        m_title.setWeight(QFont::Medium);
    }
}

void ScenePainter::text(const QRectF& box, const QString& text, const QFont& font, const QString& role) {
    paintElided(m_painter, box, text, font, role);
}

void ScenePainter::icon(const QRectF& box, const QString& name, const QString& role) {
    const int side = std::max(qRound(box.width() * m_zoom * m_painter.device()->devicePixelRatioF()), 1);
    const auto key = QString("graph/%1/%2/%3").arg(name, Theme::color(role).name()).arg(side);
    QPixmap drawn;
    if (!QPixmapCache::find(key, &drawn)) {
        drawn = QPixmap(side, side);
        drawn.fill(Qt::transparent);
        QPainter painter(&drawn);
        paintIcon(painter, drawn.rect(), name, role);
        painter.end();
        QPixmapCache::insert(key, drawn);
    }
    // On whole pixels, where it stays sharp.
    const auto corner = m_painter.deviceTransform().map(box.topLeft()).toPoint();
    m_painter.drawPixmap(m_painter.deviceTransform().inverted().mapRect(QRectF(corner, drawn.size())), drawn,
                         drawn.rect());
}

void ScenePainter::team(const QRectF& box, const QString& name) {
    if (box.isNull()) {
        return;
    }
    m_painter.fillRect(grown(box, -2), Theme::color("surface"));
    m_painter.setBrush(Qt::NoBrush);
    m_painter.setPen(QPen(Theme::color("surface"), 3));
    m_painter.drawRoundedRect(grown(box, -1.5), 9, 9);
    m_painter.setPen(QPen(Theme::color("border"), 1 / std::min(m_zoom, 1.0)));
    m_painter.drawRoundedRect(grown(box, -0.5), 10, 10);
    text({box.left() + 12, box.top() + 8, box.width() - 24, 20}, name, m_zoom < detailZoom ? m_title : m_strongCaption,
         "textMuted");
}

void ScenePainter::arrow(QPolygonF line, const QColor& color, double width, const QList<qreal>& dashes) {
    if (line.size() < 2) {
        return;
    }
    const double size = (6 + std::max(width, 1.0) * 1.6) / std::clamp(m_zoom, 0.7, 1.0);
    const auto tip = line.back();
    while (line.size() > 1 && lengthOf(line.back() - tip) < size) {
        line.removeLast();
    }
    const auto back = (line.back() - tip) * (size / std::max(lengthOf(line.back() - tip), 1e-9));
    line << tip + back * 0.8;
    // Qt strokes a line of no width many times faster.
    QPen pen(color, width == 0 ? 0 : std::max(width, 1 / m_zoom), Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin);
    if (!dashes.isEmpty()) {
        pen.setDashPattern(dashes);
    }
    m_painter.setPen(pen);
    m_painter.drawPolyline(line);
    const QPointF wing(back.y() * 0.45, -back.x() * 0.45);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(color);
    m_painter.drawConvexPolygon(QPolygonF{tip, tip + back + wing, tip + back - wing});
}

void ScenePainter::edge(const EdgeItem& edge, Emphasis emphasis) {
    auto color = Theme::color(roleOfEdge(edge, emphasis));
    const bool special = edge.edit != Edit::None || edge.held + edge.blocked > 0;
    double width =
        emphasis == Emphasis::Selected || (special && edge.edit != Edit::Removed && edge.blocked == 0) ? 2 : 1.5;
    if (emphasis == Emphasis::Selected) {
        auto glow = color;
        glow.setAlphaF(0.2F);
        m_painter.setPen(QPen(glow, 8, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
        m_painter.drawPolyline(edge.line);
    } else if (emphasis == Emphasis::Faint && !(special && edge.badge)) {
        color.setAlphaF(edge.posture == Posture::Allow ? 0.3F : 0.6F);
        width = 0;
    } else if (emphasis == Emphasis::Normal && !special && edge.posture == Posture::Allow) {
        color.setAlphaF(0.85F);
    }
    const bool absent = edge.edit == Edit::Removed || !edge.posture;
    arrow(edge.line, color, width,
          absent                           ? QList<qreal>{1.2, 2.4}
          : edge.posture == Posture::Allow ? QList<qreal>{}
                                           : QList<qreal>{3.6, 2.6});
}

void ScenePainter::badge(const Badge& badge) {
    m_painter.setPen(Theme::color(badge.border));
    m_painter.setBrush(Theme::color(badge.fill));
    m_painter.drawRoundedRect(grown(badge.box, -0.5), 4, 4);
    const double left = badge.box.left() + (badge.text.isEmpty() ? 4 : 7);
    icon({left, badge.box.top() + 4, 12, 12}, badge.icon, badge.ink);
    if (!badge.text.isEmpty()) {
        text(badge.box.adjusted(23, 0, 0, 0), badge.text, m_strongCaption, badge.ink);
    }
}

void ScenePainter::node(const NodeItem& item, Emphasis emphasis) {
    const auto& look = item.look;
    const bool outside = item.node.kind == NodeKind::Outside;
    const bool selected = emphasis == Emphasis::Selected;
    const char* border = selected                               ? "accent"
                         : item.edit == Edit::Removed           ? "danger"
                         : item.edit != Edit::None              ? "accentBorder"
                         : outside || emphasis == Emphasis::Lit ? "textMuted"
                                                                : "borderControl";
    QPen pen(Theme::color(border), (selected ? 2 : 1) / std::min(m_zoom, 1.0));
    if ((outside || item.faded) && !selected) {
        pen.setDashPattern({3, 3});
    }
    m_painter.setPen(pen);
    m_painter.setBrush(Theme::color(outside || item.faded ? "surfaceSunken" : "surfaceRaised"));
    m_painter.drawRoundedRect(grown(item.box, selected ? 0 : -0.5), 8, 8);

    const auto* ink = item.faded ? "textMuted" : "text";
    if (m_zoom < detailZoom) {
        const bool busy = look.marker == Marker::Dot || look.marker == Marker::Diamond;
        text(item.box.adjusted(10, 0, -8, 0), look.title, m_title, busy ? look.statusRole : ink);
        return;
    }
    const auto tile = squareAround({item.box.left() + 26, item.box.center().y()}, 28);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(Theme::color("surfaceMuted"));
    m_painter.drawRoundedRect(tile, 6, 6);
    icon(grown(tile, -6), look.icon, look.iconRole);
    text(item.box.adjusted(48, 8, -8, -24), look.title, m_title, ink);
    auto status = item.box.adjusted(48, 26, -6, -8);
    if (look.marker != Marker::None) {
        paintMarker(m_painter, {status.left() + 4, status.center().y()}, look.marker, Theme::color(look.statusRole));
        status.adjust(13, 0, 0, 0);
    }
    text(status, look.status, m_caption, look.statusRole);
}

void ScenePainter::handle(const QPointF& centre, bool filled) {
    const double scale = 1 / std::clamp(m_zoom, 0.5, 1.0);
    m_painter.setPen(QPen(Theme::color("accent"), 1.6 * scale));
    m_painter.setBrush(Theme::color(filled ? "accent" : "surfaceRaised"));
    m_painter.drawEllipse(squareAround(centre, (filled ? 11 : 8) * scale));
}

void ScenePainter::traveller(const QPointF& centre, Verdict verdict) {
    const bool allowed = verdict == Verdict::Allow;
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(Theme::color(allowed ? "accentFill" : verdict == Verdict::Deny ? "danger" : "warning"));
    m_painter.drawEllipse(squareAround(centre, 20));
    icon(squareAround(centre, 12), "mail", allowed ? "textOnAccent" : "surface");
}

void ScenePainter::band(const QRectF& box) {
    auto color = Theme::color("accent");
    m_painter.setPen(QPen(color, 0));
    color.setAlphaF(0.1F);
    m_painter.setBrush(color);
    m_painter.drawRect(box);
}

void ScenePainter::guide(const QLineF& line) {
    m_painter.setPen(QPen(Theme::color("accent"), 0, Qt::DashLine));
    m_painter.drawLine(line);
}

} // namespace bazilion::graph
