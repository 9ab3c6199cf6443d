#pragma once

#include "app/desktop/session/session.h"

#include <QWidget>

class QStackedWidget;

namespace bazilion {

class EmptyState;
class Notice;
class Router;
class SetupPage;
class Sidebar;

/// Shows a waiting screen until the service has answered, the set-up while the home has no Team, and else the sidebar
/// beside a page.
class MainWindow : public QWidget {
    Q_OBJECT

public:
    /// With no route, it opens where it was last closed.
    MainWindow(std::shared_ptr<Session> session, const QString& route);
    /// A window with a session of its own, and no tray.
    MainWindow(const std::filesystem::path& home, const QString& route);
    ~MainWindow() override;

    void raiseAt(const QString& route);

signals:
    void closed();
    void quitRequested();
    /// The route that is shown while the window is active, else nothing.
    void viewChanged(const QString& route);

protected:
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void open(const QString& route);
    void refresh();
    void showWaiting();
    void showBanner();
    void openPalette();

    std::shared_ptr<Session> m_sharedSession;
    Session& m_session;
    QStackedWidget* m_screens;
    EmptyState* m_waiting;
    Notice* m_banner;
    std::tuple<bool, LinkState, QString, QString> m_bannerCause;
    Sidebar* m_sidebar;
    Router* m_router;
    QWidget* m_shell;
    SetupPage* m_setup = nullptr;
    QWidget* m_restoring = nullptr;
    QString m_route;
    bool m_routeIsRemembered;
};

} // namespace bazilion
