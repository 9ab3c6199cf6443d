#include "app/desktop/shell/palette.h"

#include "app/desktop/agents/agent_row.h"
#include "app/desktop/settings/general_page.h"

#include <QKeyEvent>
#include <QPainter>

namespace bazilion {

Palette::Palette(Session& session, QWidget* window)
    : QWidget(window), m_session(session),
      m_query(makeLineEdit("paletteQuery", tr("Search Agents, Teams, pages and actions"))),
      m_matches(new RowList("paletteMatches", tr("Matches"))),
      m_nothing(makeLabel(tr("Nothing matches."), "secondary")), m_previousFocus(window->focusWidget()) {
    setLook(m_query, "bare");
    m_query->setAccessibleName(m_query->placeholderText());
    m_nothing->setContentsMargins(8, 6, 8, 6);
    m_matches->setFocusPolicy(Qt::NoFocus);
    auto* panel = widgetOf(
        makeColumn({widgetOf(makeRow({new IconLabel("search", "textSecondary"), m_query}, {16, 8, 16, 8}), "header"),
                    widgetOf(makeColumn({m_matches, m_nothing}, {8, 8, 8, 8}))}),
        "popup");
    panel->setAttribute(Qt::WA_NoMousePropagation);
    setLayout(makeColumn({centred(panel, 560, {24, 80, 24, 0}), nullptr}));
    m_matches->fitToRows(11);

    connect(m_query, &QLineEdit::textChanged, this, [this] { showMatches(0); });
    connect(m_matches, &RowList::chosen, this, &Palette::choose);
    m_query->installEventFilter(this);
    window->installEventFilter(this);
    collectEntries();
    showMatches(0);
    setGeometry(window->rect());
    show();
    m_query->setFocus();
}

void Palette::collectEntries() {
    const auto addPage = [this](const Row& row) {
        m_entries.push_back({row, [this, route = row.key] { m_session.open(route); }});
    };
    const auto& directory = m_session.directory;
    for (const auto& agent : directory.agents()) {
        auto row = agentRow(agent, m_session.connection.isConnected());
        row.note = toQString(agent.teamId);
        addPage(row);
    }
    for (const auto& team : directory.teams()) {
        addPage({teamRoute(team.id), "users", toQString(team.name), tr("Team")});
    }
    addPage({"/new/agent", "plus", tr("New Agent")});
    addPage({"/new/team", "plus", tr("New Team")});
    addPage({"/templates/agents/+", "plus", tr("New Agent template")});
    addPage({"/config/providers/+", "plus", tr("Add a provider")});
    addPage({"/templates/agents", "layout-template", tr("Templates")});
    addPage({"/config", "settings", tr("General"), tr("Settings")});
    addPage({"/config/providers", "server", tr("Providers"), tr("Settings")});
    addPage({"/config/sandbox", "shield", tr("Sandbox"), tr("Settings")});
    for (const auto& agent : directory.agents()) {
        addPage({agentRoute(agent.id) + "/tools", "wrench", tr("Tools"), toQString(agent.name)});
        addPage({agentRoute(agent.id) + "/settings", "settings", tr("Settings"), toQString(agent.name)});
    }
    for (const auto& team : directory.teams()) {
        addPage({teamRoute(team.id) + "/sandbox", "shield", tr("Sandbox"), toQString(team.name)});
    }
    for (const auto& [appearance, name] : GeneralPage::appearances()) {
        m_entries.push_back({{toQString(nameOf(appearance)), "palette", name, tr("Theme")},
                             [this, chosen = appearance] { chooseAppearance(m_session.preferences, chosen); }});
    }
}

void Palette::showMatches(int current) {
    const auto words = m_query->text().split(' ', Qt::SkipEmptyParts);
    std::vector<Row> rows;
    for (const auto& entry : m_entries) {
        const auto text = entry.row.title + ' ' + entry.row.note;
        if (std::ranges::all_of(words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); })) {
            rows.push_back(entry.row);
        }
    }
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
    dismiss();
    std::ranges::find(m_entries, key, [](const Entry& entry) { return entry.row.key; })->run();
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
