#pragma once

#include "app/desktop/session/session.h"
#include "app/desktop/widgets/controls.h"
#include "app/desktop/widgets/row_list.h"

namespace bazilion {

class Sidebar : public QFrame {
    Q_OBJECT

public:
    explicit Sidebar(Session& session);

    /// Marks the row whose route `route` starts with.
    void setRoute(const QString& route);

signals:
    void searchRequested();

private:
    QWidget* makeSearchButton();
    QWidget* makeTeamsHeading();
    bool isOpen(const QString& route) const;
    void showRows();
    void showPages();
    void showStatus();
    void toggleTeam(const QString& route);

    Session& m_session;
    RowList* m_attention;
    RowList* m_teams;
    RowList* m_pages;
    QPushButton* m_status;
    QString m_route;
};

} // namespace bazilion
