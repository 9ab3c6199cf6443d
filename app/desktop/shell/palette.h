#pragma once

#include "app/desktop/session/session.h"
#include "app/desktop/widgets/controls.h"
#include "app/desktop/widgets/row_list.h"

namespace bazilion {

/// The Ctrl+K search over Agents, Teams, pages and actions. It covers its window and deletes itself when it closes.
class Palette : public QWidget {
    Q_OBJECT

public:
    Palette(Session& session, QWidget* window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Entry {
        Row row;
        std::function<void()> run;
    };

    void collectEntries();
    void showMatches(int current);
    void choose(const QString& key);
    void dismiss();

    Session& m_session;
    QLineEdit* m_query;
    RowList* m_matches;
    QLabel* m_nothing;
    QPointer<QWidget> m_previousFocus;
    std::vector<Entry> m_entries;
    int m_current = 0;
};

} // namespace bazilion
