#include "app/desktop/shell/palette.h"

#include <QKeyEvent>
#include <QPainter>

namespace bazilion {

Palette::Palette(Session& session, QWidget* window, const QString& route)
    : QWidget(window), m_session(session),
      m_query(makeLineEdit("paletteQuery", tr("Search Agents, Teams, pages and actions"))),
      m_matches(new RowList("paletteMatches", tr("Matches"))),
      m_nothing(makeLabel(tr("Nothing matches."), "secondary")), m_notice(new Notice("paletteNotice")),
      m_previousFocus(window->focusWidget()), m_entries(paletteEntries(session, route)) {
    setLook(m_query, "bare");
    m_query->setAccessibleName(m_query->placeholderText());
    m_nothing->setContentsMargins(8, 6, 8, 6);
    m_matches->setFocusPolicy(Qt::NoFocus);
    auto* panel = widgetOf(
        makeColumn({widgetOf(makeRow({new IconLabel("search", "textSecondary"), m_query}, {16, 8, 16, 8}), "header"),
                    widgetOf(makeColumn({m_matches, m_nothing, m_notice}, {8, 8, 8, 8}, 8))}),
        "popup");
    panel->setAttribute(Qt::WA_NoMousePropagation);
    setLayout(makeColumn({centred(panel, 560, {24, 80, 24, 0}), nullptr}));
    m_matches->fitToRows(11);

    connect(m_query, &QLineEdit::textChanged, this, [this] {
        m_notice->dismiss();
        showMatches(0);
    });
    connect(m_matches, &RowList::chosen, this, &Palette::choose);
    m_query->installEventFilter(this);
    window->installEventFilter(this);
    showMatches(0);
    setGeometry(window->rect());
    show();
    m_query->setFocus();
}

void Palette::showMatches(int current) {
    auto rows = matchingRows(m_entries, m_query->text());
    const auto count = static_cast<int>(rows.size());
    m_nothing->setVisible(count == 0);
    if (count > 0) {
        m_current = (current + count) % count;
        rows.at(m_current).selected = true;
    }
    m_matches->setRows(std::move(rows));
    m_matches->setCurrentRow(m_current);
}

void Palette::choose(const QString& key) {
    const auto& entry = *std::ranges::find(m_entries, key, [](const PaletteEntry& each) { return each.row.key; });
    if (entry.run) {
        entry.run(*m_notice, [this] { dismiss(); });
    } else {
        dismiss();
        m_session.open(entry.row.key);
    }
}

void Palette::dismiss() {
    hide();
    deleteLater();
    if (m_previousFocus) {
        m_previousFocus->setFocus();
    }
}

bool Palette::eventFilter(QObject* watched, QEvent* event) {
    if (watched == parent() && event->type() == QEvent::Resize) {
        setGeometry(parentWidget()->rect());
    }
    if (watched != m_query || event->type() != QEvent::KeyPress) {
        return false;
    }
    switch (static_cast<QKeyEvent*>(event)->key()) {
    case Qt::Key_Escape: dismiss(); return true;
    case Qt::Key_Up:
    case Qt::Key_Backtab: showMatches(m_current - 1); return true;
    case Qt::Key_Down:
    case Qt::Key_Tab: showMatches(m_current + 1); return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (!m_matches->rows().empty()) {
            choose(m_matches->rows().at(m_current).key);
        }
        return true;
    default: return false;
    }
}

void Palette::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), QColor(0, 0, 0, 90));
}

void Palette::mousePressEvent(QMouseEvent* /*event*/) {
    dismiss();
}

} // namespace bazilion
