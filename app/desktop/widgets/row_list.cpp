#include "app/desktop/widgets/row_list.h"

#include "app/desktop/session/strings.h"
#include "app/desktop/theme/icons.h"
#include "app/desktop/theme/painted_text.h"
#include "app/desktop/theme/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace bazilion {
namespace {

/// Draws as much of `text` as fits at one side of `room`, and takes that part away from it.
void paintText(QPainter& painter, QRect& room, Qt::AlignmentFlag side, const QString& text, const QFont& font,
               const QString& role) {
    const auto shown = paintElided(painter, room, text, font, role, side);
    const int used = shown.isEmpty() ? 0 : QFontMetrics(font).horizontalAdvance(shown) + 8;
    room.adjust(side == Qt::AlignLeft ? used : 0, 0, side == Qt::AlignLeft ? 0 : -used, 0);
}

void paintCounter(QPainter& painter, QRect& room, const QString& count) {
    painter.setFont(Theme::uiFont("captionSize", QFont::DemiBold));
    const int width = std::max(20, painter.fontMetrics().horizontalAdvance(count) + 12);
    const QRect box(room.right() - width + 1, room.center().y() - 9, width, 20);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Theme::color("accentFill"));
    painter.drawRoundedRect(box, Theme::pixels("badgeRadius"), Theme::pixels("badgeRadius"));
    painter.setPen(Theme::color("textOnAccent"));
    painter.drawText(box, Qt::AlignCenter, count);
    room.adjust(0, 0, -width - 8, 0);
}

class RowDelegate : public QStyledItemDelegate {
public:
    explicit RowDelegate(RowList* list) : QStyledItemDelegate(list), m_list(list) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const auto& row = m_list->rows().at(index.row());
        auto room = option.rect.adjusted(0, row.gapAbove, 0, 0);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        const bool focused = option.state.testFlag(QStyle::State_HasFocus);
        const bool hovered = option.state.testFlag(QStyle::State_MouseOver);
        painter->setPen(focused ? QPen(Theme::color("accent")) : QPen(Qt::NoPen));
        painter->setBrush(row.selected || hovered ? Theme::color(row.selected ? "surfaceSelected" : "surfaceMuted")
                                                  : QColor(Qt::transparent));
        const auto radius = Theme::pixels("controlRadius");
        painter->drawRoundedRect(QRectF(room).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);

        room.adjust(8 + row.indent, 0, -8, 0);
        if (!row.icon.isEmpty()) {
            paintIcon(*painter, QRectF(room.left(), room.top(), 16, room.height()), row.icon, row.iconRole);
        }
        room.adjust(24, 0, 0, 0);
        if (row.counter) {
            paintCounter(*painter, room, row.status);
        } else {
            paintText(*painter, room, Qt::AlignRight, row.status, Theme::uiFont("captionSize"), row.statusRole);
        }
        if (row.marker != Marker::None) {
            paintMarker(*painter, QPointF(room.right() - 1, room.center().y() + 1), row.marker,
                        Theme::color(row.statusRole));
            room.adjust(0, 0, -12, 0);
        }
        const bool strong = row.strong || row.selected;
        paintText(*painter, room, Qt::AlignLeft, row.title,
                  row.code ? Theme::codeFont() : Theme::uiFont("bodySize", strong ? QFont::Medium : QFont::Normal),
                  strong || row.code ? "text" : "textSecondary");
        paintText(*painter, room, Qt::AlignLeft, row.note, Theme::uiFont("captionSize"), "textMuted");
        painter->restore();
    }

private:
    RowList* m_list;
};

} // namespace

void paintMarker(QPainter& painter, QPointF centre, Marker marker, const QColor& color) {
    painter.setPen(marker == Marker::Ring ? QPen(color, 1.25) : QPen(Qt::NoPen));
    painter.setBrush(marker == Marker::Ring ? QBrush() : QBrush(color));
    if (marker == Marker::Diamond) {
        painter.drawPolygon(QPolygonF({{0, -4}, {4, 0}, {0, 4}, {-4, 0}}).translated(centre));
    } else if (marker == Marker::Bars) {
        painter.drawRect(QRectF(-3, -3.5, 2, 7).translated(centre));
        painter.drawRect(QRectF(1, -3.5, 2, 7).translated(centre));
    } else {
        painter.drawEllipse(centre, 3.25, 3.25);
    }
}

RowList::RowList(const QString& name, const QString& description) {
    setObjectName(name);
    setAccessibleName(description);
    setItemDelegate(new RowDelegate(this));
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
}

void RowList::setRows(std::vector<Row> rows) {
    while (count() > std::ssize(rows)) {
        delete takeItem(count() - 1);
    }
    m_rows = std::move(rows);
    const int rowHeight = Theme::pixels("controlHeight");
    for (int index = 0; const auto& each : m_rows) {
        auto* entry = index < count() ? item(index) : new QListWidgetItem(this);
        QStringList words{each.title, each.note, each.status};
        words.removeAll(QString());
        entry->setText(words.join(", "));
        entry->setToolTip(each.title.size() > 14 ? plainToolTip(each.title) : QString());
        entry->setSizeHint({0, rowHeight + each.gapAbove});
        ++index;
    }
    if (m_rowLimit > 0) {
        ensurePolished();
        const auto margins = contentsMargins();
        setFixedHeight(std::min(count(), m_rowLimit) * rowHeight + margins.top() + margins.bottom());
        if (parentWidget() != nullptr || m_rows.empty()) {
            setHidden(m_rows.empty());
        }
    }
    viewport()->update();
}

void RowList::fitToRows(int limit) {
    m_rowLimit = limit;
    setRows(m_rows);
}

void RowList::keyPressEvent(QKeyEvent* event) {
    const auto key = event->key();
    const auto current = currentRow() < 0 ? Row() : m_rows.at(currentRow());
    if (!current.key.isEmpty() && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)) {
        emit chosen(current.key);
    } else if ((key == Qt::Key_Left && current.icon == u"chevron-down") ||
               (key == Qt::Key_Right && current.icon == u"chevron-right")) {
        emit toggled(current.key);
    } else {
        QListWidget::keyPressEvent(event);
    }
}

void RowList::mouseReleaseEvent(QMouseEvent* event) {
    QListWidget::mouseReleaseEvent(event);
    const auto index = indexAt(event->pos());
    if (event->button() != Qt::LeftButton || !index.isValid()) {
        return;
    }
    // A copy, since whoever listens may replace the rows.
    const Row clicked = m_rows.at(index.row());
    if (clicked.icon.startsWith(u"chevron") && event->pos().x() < 28) {
        emit toggled(clicked.key);
    } else {
        emit chosen(clicked.key);
    }
}

} // namespace bazilion
