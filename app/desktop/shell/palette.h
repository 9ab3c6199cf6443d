#pragma once

#include "app/desktop/shell/palette_entries.h"

namespace bazilion {

/// The Ctrl+K search over Agents, Teams, pages and actions. It covers its window and deletes itself when it closes.
class Palette : public QWidget {
    Q_OBJECT

public:
    /// `route` is the page under it.
    Palette(Session& session, QWidget* window, const QString& route);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void showMatches(int current);
    void choose(const QString& key);
    void dismiss();

    Session& m_session;
    QLineEdit* m_query;
    RowList* m_matches;
    QLabel* m_nothing;
    Notice* m_notice;
    QPointer<QWidget> m_previousFocus;
    std::vector<PaletteEntry> m_entries;
    int m_current = 0;
};

} // namespace bazilion
