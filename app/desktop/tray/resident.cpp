#include "app/desktop/tray/resident.h"

#include "app/desktop/session/service_upgrade.h"
#include "app/desktop/settings/general_page.h"
#include "core/base/version.h"

#include <QApplication>

namespace bazilion {

Resident::Resident(const std::filesystem::path& home)
    : m_session(std::make_shared<Session>(home)), m_tray(*m_session), m_notifier(*m_session) {
    restoreAppearance(m_session->preferences);
    connect(&m_notifier, &Notifier::windowRequested, this, &Resident::summon);
    connect(&m_tray, &TrayIcon::windowRequested, this, &Resident::summon);
    connect(&m_tray, &TrayIcon::quitRequested, this, [this] { emit finished(false); });
    connect(&m_tray, &TrayIcon::failed, &m_notifier, &Notifier::complain);
    connect(&m_notifier, &Notifier::plainMessage, &m_tray, &TrayIcon::say);
    restartOlderService(m_session->connection, version());
    m_session->connection.startService();
}

void Resident::summon(const QString& route) {
    if (m_window) {
        m_window->raiseAt(route);
        return;
    }
    m_window = std::make_unique<MainWindow>(m_session, route);
    connect(m_window.get(), &MainWindow::viewChanged, &m_notifier, &Notifier::setRouteInView);
    connect(m_window.get(), &MainWindow::quitRequested, this, [this] { emit finished(false); });
    connect(m_window.get(), &MainWindow::closed, this,
            [this] { emit finished(QSystemTrayIcon::isSystemTrayAvailable() && !qApp->isSavingSession()); });
    m_window->show();
}

} // namespace bazilion
