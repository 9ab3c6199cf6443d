#include "app/desktop/graph/legend.h"

#include "app/desktop/graph/scene_painter.h"
#include "app/desktop/graph/words.h"
#include "app/desktop/theme/theme.h"

#include <QPainter>

namespace bazilion::graph {

Legend::Legend(Model& model) : m_model(model) {
    setLook(this, "legend");
    setFixedHeight(32);
    connect(&model, &Model::changed, this, qOverload<>(&QWidget::update));
}

void Legend::showView(View view) {
    m_view = view;
    update();
}

void Legend::paintEvent(QPaintEvent* /*event*/) {
    QPainter target(this);
    ScenePainter painter(target);
    const auto font = Theme::uiFont("captionSize");
    const QFontMetrics metrics(font);
    auto room = rect().adjusted(16, 0, -16, 0);
    const auto write = [&](const QString& text, Qt::Alignment side) {
        target.setFont(font);
        target.setPen(Theme::color("textMuted"));
        target.drawText(room, static_cast<int>(side | Qt::AlignVCenter),
                        metrics.elidedText(text, Qt::ElideRight, room.width()));
        room.adjust(metrics.horizontalAdvance(text) + 16, 0, 0, 0);
    };
    if (m_view == View::Matrix) {
        const auto keys = tr("A allows · R requires approval · Delete removes");
        const auto all = tr("%1 · Space or a double click cycles").arg(keys);
        write(metrics.horizontalAdvance(all) < room.width() ? all : keys, Qt::AlignLeft);
        return;
    }
    const auto explain = [&](const QString& text, EdgeItem sample) {
        if (room.width() >= metrics.horizontalAdvance(text) + 32) {
            sample.line = QPolygonF{QPointF(room.left(), height() / 2.0), QPointF(room.left() + 24, height() / 2.0)};
            painter.edge(sample, Emphasis::Normal);
            room.adjust(32, 0, 0, 0);
            write(text, Qt::AlignLeft);
        }
    };
    explain(Words::posture(Posture::Allow), {.posture = Posture::Allow});
    explain(Words::posture(Posture::ApprovalRequired), {.posture = Posture::ApprovalRequired});
    if (m_view == View::Graph && m_model.edges() != m_model.baseEdges()) {
        explain(tr("In this draft"), {.posture = Posture::Allow, .edit = Edit::Added});
    }
    const auto hint = tr("Drag from a handle to make an edge");
    if (m_view == View::Graph && room.width() > metrics.horizontalAdvance(hint)) {
        write(hint, Qt::AlignRight);
    }
}

} // namespace bazilion::graph
