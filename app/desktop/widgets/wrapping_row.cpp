#include "app/desktop/widgets/wrapping_row.h"

namespace bazilion {

WrappingRow::WrappingRow(const QMargins& margins, int gap) {
    setContentsMargins(margins);
    setSpacing(gap);
}

void WrappingRow::setGeometry(const QRect& area) {
    QLayout::setGeometry(area); // NOLINT(bugprone-parent-virtual-call): the box layout would place them in one line.
    arrange(area, true);
}

int WrappingRow::arrange(const QRect& area, bool movesWidgets) const {
    const auto inner = area.marginsRemoved(contentsMargins());
    auto next = inner.topLeft();
    int bottom = inner.top();
    for (int index = 0; index < count(); ++index) {
        const auto size = itemAt(index)->sizeHint();
        if (next.x() > inner.left() && next.x() + size.width() > inner.right() + 1) {
            next = {inner.left(), bottom};
        }
        if (movesWidgets) {
            itemAt(index)->setGeometry({next, size});
        }
        next.rx() += size.width() + spacing();
        bottom = std::max(bottom, next.y() + size.height());
    }
    return bottom - area.top() + contentsMargins().bottom();
}

} // namespace bazilion
