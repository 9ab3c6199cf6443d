#include "app/desktop/widgets/tab_order.h"

#include <QLayout>
#include <QScrollArea>

namespace bazilion {
namespace {

void collectControls(QWidget* widget, QWidgetList& controls);

void collectControls(const QLayout* layout, QWidgetList& controls) {
    for (int index = 0; layout != nullptr && index < layout->count(); ++index) {
        collectControls(layout->itemAt(index)->widget(), controls);
        collectControls(layout->itemAt(index)->layout(), controls);
    }
}

void collectControls(QWidget* widget, QWidgetList& controls) {
    if (widget == nullptr || !widget->isVisible()) {
        return;
    }
    if ((widget->focusPolicy() & Qt::TabFocus) != 0) {
        controls << widget;
    } else if (const auto* area = qobject_cast<QScrollArea*>(widget)) {
        collectControls(area->widget(), controls);
    } else {
        collectControls(widget->layout(), controls);
    }
}

} // namespace

void orderTabsByLayout(QWidget* window) {
    QWidgetList controls;
    collectControls(window, controls);
    for (qsizetype index = 1; index < controls.size(); ++index) {
        QWidget::setTabOrder(controls[index - 1], controls[index]);
    }
}

bool focusFirstControl(QWidget* part) {
    QWidgetList controls;
    collectControls(part, controls);
    for (auto* control : std::as_const(controls)) {
        if (control->isEnabled()) {
            control->setFocus(Qt::TabFocusReason);
            return true;
        }
    }
    return false;
}

} // namespace bazilion
