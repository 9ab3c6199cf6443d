#include "app/desktop/widgets/scrolling.h"

#include "app/desktop/theme/theme.h"
#include "app/desktop/widgets/controls.h"

#include <QEvent>
#include <QScrollBar>
#include <QTimer>

namespace bazilion {

Scroller::Scroller(QWidget* content, int limit) : m_limit(limit) {
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
}

QSize Scroller::sizeHint() const {
    const int wanted =
        widget()->hasHeightForWidth() ? widget()->heightForWidth(width()) : widget()->sizeHint().height();
    return {0, std::min(wanted, m_limit)};
}

bool Scroller::eventFilter(QObject* watched, QEvent* event) {
    if (watched == widget() && (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize)) {
        updateGeometry();
    }
    return QScrollArea::eventFilter(watched, event);
}

QWidget* formBody(QWidget* content, QWidget* footer, int topMargin) {
    const int width = Theme::pixels("formWidth");
    auto* scroller = new Scroller(centred(content, width, {24, topMargin, 24, 12}));
    auto* bar = centred(footer, width, {24, 0, 24, 0});
    QObject::connect(scroller->verticalScrollBar(), &QScrollBar::rangeChanged, bar,
                     [bar](int, int maximum) { setLook(bar, maximum > 0 ? "ruledBar" : "bar"); });
    setLook(bar, "bar");
    return widgetOf(makeColumn({scroller, bar, nullptr}));
}

void reveal(QWidget* widget) {
    // The layouts above it settle first.
    QTimer::singleShot(50, widget, [widget] {
        for (auto* above = widget->parentWidget(); above != nullptr; above = above->parentWidget()) {
            if (auto* area = qobject_cast<QScrollArea*>(above); area != nullptr && widget->isVisible()) {
                area->ensureVisible(0, widget->mapTo(area->widget(), widget->rect().bottomLeft()).y(), 0, 16);
            }
        }
    });
}

} // namespace bazilion
