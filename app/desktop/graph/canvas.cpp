#include "app/desktop/graph/canvas.h"

#include "app/desktop/graph/gestures.h"
#include "app/desktop/graph/parts.h"
#include "app/desktop/graph/scene_painter.h"
#include "app/desktop/graph/words.h"
#include "app/desktop/theme/theme.h"

namespace bazilion::graph {
namespace {

constexpr double leastZoom = 0.1;
constexpr double mostZoom = 3;

} // namespace

Canvas::Canvas(Model& model, const QString& name, bool editable)
    : m_model(model), m_gestures(new Gestures(*this, model, editable)) {
    setObjectName(name);
    setAccessibleName(tr("Graph"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&model, &Model::changed, this, &Canvas::rebuild);
    connect(&model, &Model::moved, this, &Canvas::followMove);
    connect(&model, &Model::selectionChanged, this, &Canvas::describeSelection);
    connect(&Theme::current(), &Theme::changed, this, &Canvas::redraw);
    describeSelection();
}

void Canvas::setTeamName(const QString& name) {
    m_teamName = name;
    update();
}

void Canvas::setEmptyHint(const QString& hint) {
    m_emptyHint = hint;
    update();
}

void Canvas::setOverlay(Overlay overlay) {
    m_overlay = std::move(overlay);
    rebuild();
}

void Canvas::trace(std::set<Ends> edges) {
    m_traced = std::move(edges);
    update();
}

void Canvas::travel(const Ends& ends, Verdict verdict) {
    if (!isVisible() || m_travellers.size() >= 40) {
        return;
    }
    auto* journey = new QVariantAnimation(this);
    journey->setStartValue(0.0);
    journey->setEndValue(verdict == Verdict::Allow ? 1.0 : 0.5);
    journey->setDuration(verdict == Verdict::Allow ? 1100 : 700);
    journey->setEasingCurve(QEasingCurve::InOutSine);
    m_travellers.emplace(journey, Traveller{ends, verdict});
    connect(journey, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(journey, &QVariantAnimation::finished, this, [this, journey] {
        m_travellers.erase(journey);
        update();
    });
    journey->start(QAbstractAnimation::DeleteWhenStopped);
}

bool Canvas::isAnimating() const {
    return !m_travellers.empty();
}

void Canvas::rebuild() {
    m_outdated = !isVisible();
    if (m_outdated) {
        return;
    }
    const auto nodesBefore = m_scene.nodes().size();
    m_scene.rebuild(m_model, m_overlay);
    if (m_dragging && m_scene.isDense()) {
        m_scene.follow(m_model.places(), m_model.selection().nodes);
    }
    if (m_fitted && nodesBefore != m_scene.nodes().size()) {
        fit();
    }
    redraw();
    emit viewChanged();
}

void Canvas::followMove() {
    if (m_dragging && m_scene.isDense()) {
        m_scene.follow(m_model.places(), m_model.selection().nodes);
        update();
        emit viewChanged();
        return;
    }
    rebuild();
    if (m_fitted) {
        fit();
    }
    if (!m_dragging) {
        emit placed();
    }
}

void Canvas::setDragging(bool dragging) {
    m_dragging = dragging;
    holdView();
    rebuild();
    if (!dragging) {
        emit placed();
    }
}

void Canvas::redraw() {
    m_still = {};
    update();
}

void Canvas::setView(double zoom, const QPointF& offset) {
    m_zoom = zoom;
    m_offset = offset;
    redraw();
    emit viewChanged();
}

void Canvas::zoomBy(double factor) {
    zoomBy(factor, rect().center());
}

void Canvas::zoomBy(double factor, const QPointF& around) {
    const double zoom = std::clamp(m_zoom * factor, leastZoom, mostZoom);
    holdView();
    setView(zoom, (around - toScene(around) * zoom).toPoint());
}

void Canvas::panBy(const QPointF& distance) {
    holdView();
    setView(m_zoom, m_offset + distance);
}

void Canvas::fit() {
    m_fitted = true;
    if (const auto all = m_scene.bounds(); !all.isEmpty()) {
        const double zoom =
            std::clamp(std::min((width() - 32) / all.width(), (height() - 28) / all.height()), leastZoom, 1.0);
        setView(zoom, (QRectF(rect()).center() - all.center() * zoom).toPoint());
    }
}

void Canvas::reveal(const QRectF& box) {
    if (!QRectF(rect()).contains(QRectF(toView(box.topLeft()), toView(box.bottomRight())))) {
        panBy((QRectF(rect()).center() - toView(box.center())).toPoint());
    }
}

void Canvas::describeSelection() {
    QStringList chosen;
    for (const auto& node : m_model.selection().nodes | std::views::take(5)) {
        chosen << m_model.nameOf(node);
    }
    for (const auto& ends : m_model.selection().edges | std::views::take(5)) {
        chosen << m_model.labelOf(ends) + ": " + Words::posture(m_model.postureOf(ends));
    }
    setAccessibleDescription(chosen.isEmpty() ? tr("N selects the next node and E the next edge. The matrix shows the "
                                                   "same edges as a table.")
                                              : chosen.join(", "));
    update();
}

bool Canvas::event(QEvent* event) {
    if (event->type() == QEvent::Show && m_outdated) {
        rebuild();
    }
    if (event->type() == QEvent::Show || event->type() == QEvent::Resize) {
        if (m_fitted) {
            fit();
        }
        redraw();
    }
    if (event->type() == QEvent::Hide) {
        m_still = {};
    }
    return m_gestures->handle(*event) || QWidget::event(event);
}

void Canvas::paintGround(QPainter& painter) {
    painter.fillRect(rect(), Theme::color("surfaceSunken"));
    double pitch = 16 * m_zoom;
    while (pitch < 14) {
        pitch *= 2;
    }
    const QPointF first(std::fmod(m_offset.x(), pitch), std::fmod(m_offset.y(), pitch));
    QPolygon dots;
    for (int row = 0; first.y() + row * pitch < height(); ++row) {
        for (int column = 0; first.x() + column * pitch < width(); ++column) {
            dots << (first + QPointF(column, row) * pitch).toPoint();
        }
    }
    painter.setPen(QPen(Theme::color("graphGrid"), 0));
    painter.drawPoints(dots);
}

void Canvas::paintStill() {
    m_still = QPixmap(size() * devicePixelRatioF());
    m_still.setDevicePixelRatio(devicePixelRatioF());
    m_still.fill(Qt::transparent);
    QPainter target(&m_still);
    target.setTransform(QTransform(m_zoom, 0, 0, m_zoom, m_offset.x(), m_offset.y()));
    ScenePainter painter(target);
    const auto shown = grown(QRectF(toScene({}), toScene(rect().bottomRight())), 16);
    for (const auto& edge : m_scene.edges()) {
        if (!edge.moving && shown.intersects(grown(edge.line.boundingRect(), 1))) {
            painter.edge(edge, m_scene.isDense() ? Emphasis::Faint : Emphasis::Normal);
        }
    }
    for (const auto& item : m_scene.nodes()) {
        if (!item.moving && shown.intersects(item.box)) {
            painter.node(item, Emphasis::Normal);
        }
    }
    for (const auto& edge : m_scene.edges()) {
        if (!edge.moving && edge.badge && shown.intersects(edge.badge->box)) {
            painter.badge(*edge.badge);
        }
    }
}

void Canvas::paintEmphasis(ScenePainter& painter) {
    const auto& selection = m_model.selection();
    const auto& pointer = m_gestures->state();
    // In a dense graph, the edges of one node stand out from the rest.
    const auto isInFocus = [&](const Node& node) {
        return m_scene.isDense() &&
               (pointer.node == node || (selection.nodes.size() == 1 && selection.nodes.contains(node)));
    };
    std::vector<const Badge*> covered;
    for (const auto& edge : m_scene.edges()) {
        const bool lit = pointer.edge == edge.ends || m_traced.contains(edge.ends) || isInFocus(edge.ends.first) ||
                         isInFocus(edge.ends.second);
        const bool selected = selection.edges.contains(edge.ends);
        if (selected && !lit && selection.edges.size() > 40) {
            painter.arrow(edge.line, Theme::color("accent"), 0);
        } else if (selected || lit || edge.moving) {
            painter.edge(edge, selected ? Emphasis::Selected : lit ? Emphasis::Lit : Emphasis::Faint);
        }
        if (edge.badge && (selected || lit || edge.moving || !m_scene.isDense())) {
            covered.push_back(&*edge.badge);
        }
    }
    for (const auto* badge : covered) {
        painter.badge(*badge);
    }
    for (const auto& item : m_scene.nodes()) {
        if (selection.nodes.contains(item.node) || pointer.linkTarget == item.node) {
            painter.node(item, Emphasis::Selected);
        } else if (pointer.node == item.node) {
            painter.node(item, Emphasis::Lit);
        }
    }
}

void Canvas::paintLive(ScenePainter& painter) {
    paintEmphasis(painter);
    m_gestures->paint(painter);
    for (const auto& [journey, traveller] : m_travellers) {
        if (const auto* edge = m_scene.find(traveller.ends); edge != nullptr && !edge->line.isEmpty()) {
            painter.traveller(pointAlong(edge->line, journey->currentValue().toDouble()), traveller.verdict);
        }
    }
}

void Canvas::paintEvent(QPaintEvent* /*event*/) {
    if (m_still.isNull() || m_still.devicePixelRatio() != devicePixelRatioF()) {
        paintStill();
    }
    QPainter target(this);
    paintGround(target);
    if (m_scene.nodes().size() == 2) {
        target.setPen(Theme::color("textMuted"));
        target.drawText(rect().adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap, m_emptyHint);
    }
    const QTransform view(m_zoom, 0, 0, m_zoom, m_offset.x(), m_offset.y());
    target.setTransform(view);
    ScenePainter painter(target);
    painter.team(m_scene.teamBox(), m_teamName);
    target.resetTransform();
    target.drawPixmap(0, 0, m_still);
    if (hasFocus() && m_gestures->state().byKeyboard) {
        target.setPen(Theme::color("accent"));
        target.setBrush(Qt::NoBrush);
        target.drawRect(grown(rect(), -0.5));
    }
    target.setTransform(view);
    paintLive(painter);
}

} // namespace bazilion::graph
