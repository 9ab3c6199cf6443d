#include "app/desktop/graph/entry_list.h"

#include "app/desktop/graph/parts.h"
#include "app/desktop/session/strings.h"
#include "app/desktop/theme/icons.h"
#include "app/desktop/theme/painted_text.h"
#include "app/desktop/theme/theme.h"

#include <QScrollBar>
#include <QStyledItemDelegate>

namespace bazilion::graph {
namespace {

int heightOf(const Entry& entry) {
    return entry.caption.isEmpty() ? 32 : 50;
}

class EntryDelegate : public QStyledItemDelegate {
public:
    explicit EntryDelegate(EntryList* list) : QStyledItemDelegate(list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override {
        return {0, heightOf(m_list->entries().at(index.row()))};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const auto& entry = m_list->entries().at(index.row());
        const bool tall = !entry.caption.isEmpty();
        const bool selected = tall && option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(Theme::color("accentBorder")) : Qt::NoPen);
        const bool hovered = option.state.testFlag(QStyle::State_MouseOver);
        painter->setBrush(selected || hovered ? Theme::color(selected ? "accentSubtle" : "surfaceMuted") : QBrush());
        painter->drawRoundedRect(grown(option.rect, -0.5), 6, 6);

        auto room = option.rect.adjusted(m_list->isDraggable() ? 4 : 8, 0, -8, 0);
        const auto take = [&room](int width, int gap) {
            const QRect part(room.topLeft(), QSize(width, room.height()));
            room.adjust(width + gap, 0, 0, 0);
            return part;
        };
        const auto small = Theme::uiFont("captionSize");
        if (m_list->isDraggable()) {
            paintIcon(*painter, take(14, tall ? 0 : 6), "grip-vertical", "textMuted");
        }
        if (!entry.number.isEmpty()) {
            const int width = std::max(QFontMetrics(small).horizontalAdvance(entry.number) + 1, 17);
            paintElided(*painter, take(width, 6), entry.number, small, "textMuted", Qt::AlignHCenter);
        }
        if (!entry.icon.isEmpty() && tall) {
            const auto tile = take(28, 8).adjusted(0, 11, 0, -11);
            painter->setPen(Qt::NoPen);
            painter->setBrush(Theme::color(selected ? "surfaceRaised" : "surfaceMuted"));
            painter->drawRoundedRect(tile, 6, 6);
            paintIcon(*painter, grown(tile, -6), entry.icon, selected ? "accent" : "textSecondary");
        } else if (!entry.icon.isEmpty()) {
            paintIcon(*painter, take(16, 8), entry.icon, "textSecondary");
        }
        auto lower = tall ? room.adjusted(0, 25, 0, -7) : room;
        paintElided(*painter, lower, entry.mark, small, entry.markRole, Qt::AlignRight);
        lower.adjust(0, 0, entry.mark.isEmpty() ? 0 : -QFontMetrics(small).horizontalAdvance(entry.mark) - 8, 0);
        paintElided(*painter, tall ? room.adjusted(0, 7, 0, -25) : lower, entry.title,
                    Theme::uiFont("bodySize", tall ? QFont::Medium : QFont::Normal), tall ? "text" : "textSecondary",
                    Qt::AlignLeft);
        paintElided(*painter, lower, entry.caption, small, "textMuted", Qt::AlignLeft);
        painter->restore();
    }

private:
    EntryList* m_list;
};

} // namespace

EntryList::EntryList(const QString& name, const QString& description, bool draggable) : m_draggable(draggable) {
    setObjectName(name);
    setAccessibleName(description);
    setLook(this, "bare");
    setItemDelegate(new EntryDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(this, &QListWidget::itemSelectionChanged, this, [this] {
        if (const auto rows = selectedIndexes(); !m_updating && !rows.isEmpty()) {
            emit chosen(QString(m_entries.at(rows.front().row()).key));
        }
    });
}

void EntryList::setEntries(std::vector<Entry> entries) {
    m_updating = true;
    while (count() > std::ssize(entries)) {
        delete takeItem(count() - 1);
    }
    m_entries = std::move(entries);
    for (int row = 0; const auto& entry : m_entries) {
        if (row == count()) {
            addItem(QString());
        }
        QStringList parts{entry.number, entry.title, entry.caption, entry.mark};
        parts.removeAll(QString());
        item(row)->setText(parts.join(", "));
        item(row++)->setToolTip(plainToolTip(entry.title));
    }
    m_updating = false;
    updateGeometry();
    viewport()->update();
}

void EntryList::setCurrentKey(const QString& key) {
    m_updating = true;
    if (const auto found = std::ranges::find(m_entries, key, &Entry::key); found != m_entries.end()) {
        setCurrentRow(static_cast<int>(found - m_entries.begin()), QItemSelectionModel::ClearAndSelect);
    } else {
        clearSelection();
    }
    m_updating = false;
}

QSize EntryList::sizeHint() const {
    return {0, m_entries.empty() ? 0 : heightOf(m_entries.front()) * static_cast<int>(m_entries.size())};
}

int EntryList::gapAt(const QPoint& global) const {
    const int y = viewport()->mapFromGlobal(global).y();
    int gap = 0;
    while (gap < count() && visualItemRect(item(gap)).center().y() < y) {
        ++gap;
    }
    return gap;
}

void EntryList::showGap(int gap) {
    m_gap = gap;
    if (gap >= 0 && count() > 0) {
        // The rows on both sides stay in view, so a drag scrolls the list at its ends.
        scrollToItem(item(std::max(gap - 1, 0)));
        scrollToItem(item(std::min(gap, count() - 1)));
    }
    viewport()->update();
}

void EntryList::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (m_gap >= 0 && count() > 0) {
        const int y = m_gap < count() ? visualItemRect(item(m_gap)).top() : visualItemRect(item(count() - 1)).bottom();
        QPainter(viewport()).fillRect(4, std::max(y - 1, 0), viewport()->width() - 8, 2, Theme::color("accent"));
    }
}

void EntryList::mousePressEvent(QMouseEvent* event) {
    const auto index = indexAt(event->pos());
    m_pressed = event->pos();
    m_held = m_draggable && index.isValid() && event->button() == Qt::LeftButton
                 ? std::optional(m_entries.at(index.row()))
                 : std::nullopt;
    QListWidget::mousePressEvent(event);
}

void EntryList::mouseMoveEvent(QMouseEvent* event) {
    if (!m_held || (!m_ghost && (event->pos() - m_pressed).manhattanLength() < 6)) {
        return;
    }
    if (!m_ghost) {
        m_ghost = makeWord(fontMetrics().elidedText(m_held->title, Qt::ElideRight, 180), "accentPill");
        m_ghost->setParent(window());
        m_ghost->setAttribute(Qt::WA_TransparentForMouseEvents);
        m_ghost->show();
        viewport()->setCursor(Qt::ClosedHandCursor);
    }
    const auto global = viewport()->mapToGlobal(event->pos());
    m_ghost->move(window()->mapFromGlobal(global) + QPoint(12, 6));
    emit dragged(global);
}

void EntryList::mouseReleaseEvent(QMouseEvent* event) {
    QListWidget::mouseReleaseEvent(event);
    if (m_ghost && m_held) {
        emit dropped(m_held->key, viewport()->mapToGlobal(event->pos()));
    }
    endDrag();
}

void EntryList::endDrag() {
    m_held.reset();
    if (m_ghost) {
        delete m_ghost;
        viewport()->unsetCursor();
        emit dragEnded();
    }
}

void EntryList::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const auto index = indexAt(event->pos()); index.isValid()) {
        emit opened(QString(m_entries.at(index.row()).key));
    }
}

void EntryList::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Escape && m_ghost) {
        endDrag();
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && currentRow() >= 0) {
        emit opened(QString(m_entries.at(currentRow()).key));
    } else if (key == Qt::Key_Delete || event->modifiers().testFlag(Qt::AltModifier)) {
        // These are for whoever holds the list.
        event->ignore();
    } else {
        QListWidget::keyPressEvent(event);
    }
}

} // namespace bazilion::graph
