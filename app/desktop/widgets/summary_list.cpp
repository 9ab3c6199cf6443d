#include "app/desktop/widgets/summary_list.h"

#include "app/desktop/theme/icons.h"
#include "app/desktop/theme/painted_text.h"
#include "app/desktop/theme/theme.h"
#include "app/desktop/widgets/controls.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace bazilion {
namespace {

class SummaryDelegate : public QStyledItemDelegate {
public:
    explicit SummaryDelegate(SummaryList* list) : QStyledItemDelegate(list), m_list(list) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const auto& entry = m_list->entries().at(index.row());
        if (entry.key.isEmpty()) {
            return;
        }
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        const bool selected = entry.key == m_list->selectedKey();
        const bool hovered = option.state.testFlag(QStyle::State_MouseOver);
        painter->setPen(selected && m_list->hasFocus() ? QPen(Theme::color("accentBorder")) : QPen(Qt::NoPen));
        painter->setBrush(selected || hovered ? Theme::color(selected ? "surfaceSelected" : "surfaceMuted")
                                              : QColor(Qt::transparent));
        const auto radius = Theme::pixels("controlRadius");
        painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
        paintIcon(*painter, QRectF(option.rect.left() + 12, option.rect.top() + 12, 16, 20), entry.icon,
                  entry.iconRole);

        const QRect first(option.rect.left() + 40, option.rect.top() + 12, option.rect.width() - 52, 20);
        const auto caption = Theme::uiFont("captionSize");
        paintElided(*painter, first, entry.age, caption, "textMuted", Qt::AlignRight);
        paintElided(*painter, first.adjusted(0, 0, -QFontMetrics(caption).horizontalAdvance(entry.age) - 8, 0),
                    entry.title, Theme::uiFont("bodySize", QFont::Medium), "text");
        paintElided(*painter, first.translated(0, 20), entry.text, entry.code ? Theme::codeFont() : Theme::uiFont(),
                    "textSecondary");
        paintElided(*painter, first.translated(0, 41), entry.caption, caption, "textMuted");
        painter->restore();
    }

private:
    SummaryList* m_list;
};

} // namespace

SummaryList::SummaryList(const QString& name, const QString& description) {
    setObjectName(name);
    setAccessibleName(description);
    setItemDelegate(new SummaryDelegate(this));
    setSelectionMode(NoSelection);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
}

void SummaryList::setEntries(std::vector<Summary> entries, const QString& selectedKey) {
    const auto shape = [](const Summary& entry) {
        return entry.key.isEmpty() ? entry.title + entry.age : entry.key + entry.title + entry.text + entry.caption;
    };
    const bool sameRows = std::ranges::equal(entries, m_entries, {}, shape, shape);
    const bool moved = std::exchange(m_selectedKey, selectedKey) != selectedKey;
    m_entries = std::move(entries);
    if (!sameRows) {
        rebuild();
    }
    if (const int row = selectedRow(); row >= 0) {
        m_lastRow = row;
        setAutoScroll(moved);
        setCurrentRow(row);
        setAutoScroll(false);
    }
    viewport()->update();
}

void SummaryList::rebuild() {
    while (count() > std::ssize(m_entries)) {
        delete takeItem(count() - 1);
    }
    for (int index = 0; const auto& entry : m_entries) {
        auto* row = index < count() ? item(index) : new QListWidgetItem(this);
        const bool isHeading = entry.key.isEmpty();
        row->setText(isHeading ? entry.title + ' ' + entry.age
                               : QStringList{entry.title, entry.text, entry.caption}.join(", "));
        row->setSizeHint({0, isHeading ? 40 : entry.caption.isEmpty() ? 64 : 84});
        if (auto* old = itemWidget(row)) {
            old->hide();
        }
        setItemWidget(row, isHeading ? makeHeading(entry) : nullptr);
        ++index;
    }
}

QWidget* SummaryList::makeHeading(const Summary& entry) {
    auto* title = makeLabel(entry.title + "  " + entry.age, "caption");
    title->setWordWrap(false);
    auto* line = makeRow({title, nullptr}, {12, 8, 12, 0});
    if (!entry.action.isEmpty()) {
        auto* button = makeButton("headingAction", entry.action, "link");
        connect(button, &QPushButton::clicked, this, &SummaryList::headingActionWanted);
        line->addWidget(button);
    }
    return widgetOf(line);
}

int SummaryList::selectedRow() const {
    const auto found = std::ranges::find(m_entries, m_selectedKey, &Summary::key);
    return m_selectedKey.isEmpty() || found == m_entries.end() ? -1 : static_cast<int>(found - m_entries.begin());
}

void SummaryList::step(int from, int direction) {
    for (int row = from; row >= 0 && row < count(); row += direction) {
        // A copy, since whoever listens may replace the entries.
        if (const QString key = m_entries.at(row).key; !key.isEmpty()) {
            emit picked(key);
            return;
        }
    }
}

void SummaryList::keyPressEvent(QKeyEvent* event) {
    const int row = selectedRow();
    const int vacated = std::min(m_lastRow, count() - 1);
    switch (event->key()) {
    case Qt::Key_Down: step(row >= 0 ? row + 1 : vacated, 1); break;
    case Qt::Key_Up: step(row >= 0 ? row - 1 : std::max(1, vacated - 1), -1); break;
    case Qt::Key_Home: step(0, 1); break;
    case Qt::Key_End: step(count() - 1, -1); break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (!event->modifiers().testFlag(Qt::ControlModifier)) {
            emit enterPressed();
        }
        break;
    default: event->ignore();
    }
}

void SummaryList::mousePressEvent(QMouseEvent* event) {
    const auto index = indexAt(event->pos());
    if (event->button() == Qt::LeftButton && index.isValid() && !m_entries.at(index.row()).key.isEmpty()) {
        step(index.row(), 1);
    }
}

} // namespace bazilion
