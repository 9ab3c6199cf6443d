#pragma once

#include "app/desktop/shell/main_window.h"
#include "app/desktop/tray/notifier.h"
#include "app/desktop/tray/tray_icon.h"

namespace bazilion {

/// The running app: the session, the tray icon, the notifications, and the window once that is asked for.
class Resident : public QObject {
    Q_OBJECT

public:
    explicit Resident(const std::filesystem::path& home);

    /// Opens or raises the window. With no route it shows the page of last time.
    void summon(const QString& route);

    bool hasWindow() const { return m_window != nullptr; }
    Session& session() const { return *m_session; }
    TrayIcon& tray() { return m_tray; }

signals:
    /// The program should end, or start again without a window if it `staysInTray`.
    void finished(bool staysInTray);

private:
    std::shared_ptr<Session> m_session;
    TrayIcon m_tray;
    Notifier m_notifier;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace bazilion
