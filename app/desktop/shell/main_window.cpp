#include "app/desktop/shell/main_window.h"

#include "app/desktop/settings/backup_page.h"
#include "app/desktop/settings/general_page.h"
#include "app/desktop/setup/setup_page.h"
#include "app/desktop/shell/palette.h"
#include "app/desktop/shell/router.h"
#include "app/desktop/shell/sidebar.h"
#include "app/desktop/widgets/tab_order.h"

#include <QScreen>
#include <QShortcut>

namespace bazilion {

MainWindow::MainWindow(const std::filesystem::path& home, const QString& route)
    : MainWindow(std::make_shared<Session>(home), route) {}

MainWindow::MainWindow(std::shared_ptr<Session> session, const QString& route)
    : m_sharedSession(std::move(session)), m_session(*m_sharedSession), m_screens(new QStackedWidget),
      m_waiting(new EmptyState("waiting")), m_banner(new Notice("banner")), m_sidebar(new Sidebar(m_session)),
      m_router(new Router(m_session)), m_shell(widgetOf(makeRow({m_sidebar, m_router}, {}, 0))),
      m_route(route.isEmpty() ? m_session.preferences.value("route").toString() : route),
      m_routeIsRemembered(route.isEmpty()) {
    restoreAppearance(m_session.preferences);
    auto* restore = makeButton("restoreInstead", tr("Restore a backup…"), "link");
    connect(restore, &QPushButton::clicked, this, [this] { open("/restore"); });
    connect(&m_session.connection, &Connection::stateChanged, restore,
            [this, restore] { restore->setVisible(m_session.connection.state() == LinkState::Failed); });
    m_waiting->layout()->addWidget(widgetOf(makeRow({nullptr, restore, nullptr}, {0, 0, 0, 24})));
    restore->hide();
    m_screens->addWidget(m_waiting);
    m_screens->addWidget(m_shell);
    setLayout(makeColumn({m_banner, m_screens}));
    setMinimumSize(820, 540);
    if (!restoreGeometry(m_session.preferences.value("geometry").toByteArray())) {
        // The frame needs room too.
        resize(QSize(1280, 820).boundedTo(screen()->availableSize() - QSize(16, 48)));
    }

    const auto bind = [this](const QKeySequence& keys, const std::function<void()>& action) {
        connect(new QShortcut(keys, this), &QShortcut::activated, this, action);
    };
    bind(Qt::CTRL | Qt::Key_K, [this] { openPalette(); });
    bind(Qt::CTRL | Qt::Key_Comma, [this] { open("/config"); });
    bind(Qt::CTRL | Qt::Key_W, [this] { close(); });
    bind(Qt::CTRL | Qt::Key_Q, [this] { emit quitRequested(); });
    connect(m_sidebar, &Sidebar::searchRequested, this, &MainWindow::openPalette);
    connect(&m_session, &Session::routeRequested, this, &MainWindow::open);
    connect(&m_session, &Session::quitRequested, this, &MainWindow::quitRequested);
    const auto follow = [this] {
        showBanner();
        refresh();
    };
    connect(&m_session.directory, &Directory::changed, this, follow);
    connect(&m_session.connection, &Connection::stateChanged, this, follow);
    refresh();
    m_session.connection.startService();
}

MainWindow::~MainWindow() {
    m_session.preferences.setValue("geometry", saveGeometry());
    // The screens use the session, which ends before QWidget's destructor would delete them.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void MainWindow::raiseAt(const QString& route) {
    if (!route.isEmpty()) {
        open(route);
    }
    setWindowState(windowState() & ~Qt::WindowMinimized);
    raise();
    activateWindow();
}

bool MainWindow::event(QEvent* event) {
    const bool handled = QWidget::event(event);
    if (event->type() == QEvent::Close) {
        emit closed();
    } else if (event->type() == QEvent::ActivationChange) {
        if (isActiveWindow()) {
            m_session.directory.recheckMissingSandbox();
        }
        emit viewChanged(isActiveWindow() ? m_route : QString());
    }
    return handled;
}

bool MainWindow::focusNextPrevChild(bool next) {
    orderTabsByLayout(this);
    return QWidget::focusNextPrevChild(next);
}

void MainWindow::open(const QString& route) {
    m_route = route;
    m_routeIsRemembered = false;
    refresh();
    if (m_screens->currentWidget() == m_shell) {
        m_router->currentWidget()->setFocus();
    }
}

void MainWindow::refresh() {
    const auto& directory = m_session.directory;
    QString title;
    if (m_route == u"/restore") {
        if (m_restoring == nullptr) {
            m_screens->addWidget(m_restoring = new BackupPage(m_session, BackupPage::Parts::RestoringAlone));
        }
        m_screens->setCurrentWidget(m_restoring);
        title = tr("Restore");
    } else if (!directory.isLoaded()) {
        m_screens->setCurrentWidget(m_waiting);
        showWaiting();
    } else if (directory.teams().empty() || (m_setup != nullptr && m_setup->isFinishing())) {
        if (m_setup == nullptr) {
            m_screens->addWidget(m_setup = new SetupPage(m_session));
        }
        if (m_screens->currentWidget() != m_setup) {
            m_screens->setCurrentWidget(m_setup);
            m_setup->setFocus();
        }
        title = tr("Set-up");
    } else {
        m_route = m_router->open(m_route);
        // The page of last time may be gone, which is no mistake of the person's.
        if (std::exchange(m_routeIsRemembered, false) && m_router->title().isEmpty()) {
            m_route = m_router->open({});
        }
        m_session.preferences.setValue("route", m_route);
        m_sidebar->setRoute(m_route);
        title = m_router->title();
        if (m_screens->currentWidget() != m_shell) {
            m_screens->setCurrentWidget(m_shell);
            m_router->currentWidget()->setFocus();
        }
        if (m_setup != nullptr) {
            std::exchange(m_setup, nullptr)->deleteLater();
        }
    }
    setWindowTitle(title.isEmpty() ? "Bazilion" : title + " – Bazilion");
    emit viewChanged(isActiveWindow() ? m_route : QString());
}

void MainWindow::showWaiting() {
    auto& connection = m_session.connection;
    if (connection.state() == LinkState::Failed || connection.state() == LinkState::Lost) {
        m_waiting->say("circle-alert", tr("Bazilion cannot use its service"),
                       connection.problem().isEmpty() ? tr("The service has stopped.") : connection.problem());
        m_waiting->offer(tr("Try again"), [this] { m_session.connection.startService(); });
    } else if (!m_session.directory.problem().isEmpty()) {
        m_waiting->say("circle-alert", tr("Your Teams could not be read"), m_session.directory.problem());
        m_waiting->offer(tr("Try again"), [this] { m_session.directory.reload(); });
    } else {
        m_waiting->say("loader-circle", tr("Starting Bazilion"),
                       tr("Connecting to the service that runs your Agents."));
    }
}

void MainWindow::showBanner() {
    const auto& connection = m_session.connection;
    const auto problem = m_session.directory.problem();
    // Saying it again would take the focus from its button, and alert a screen reader again.
    const std::tuple cause(m_session.directory.isLoaded(), connection.state(), connection.problem(), problem);
    if (std::exchange(m_bannerCause, cause) == cause) {
        return;
    }
    if (!m_session.directory.isLoaded() || (connection.isConnected() && problem.isEmpty())) {
        m_banner->dismiss();
    } else if (connection.isConnected()) {
        m_banner->say(Tone::Danger, tr("What this window shows may be out of date. %1").arg(problem));
        m_banner->offer(tr("Try again"), [this] { m_session.directory.reload(); });
    } else if (connection.state() == LinkState::Connecting) {
        m_banner->say(Tone::Busy, tr("Starting the service…"));
    } else if (connection.state() == LinkState::Failed) {
        m_banner->say(Tone::Danger, connection.problem());
        m_banner->offer(tr("Try again"), [this] { m_session.connection.startService(); });
    } else {
        m_banner->say(Tone::Warning,
                      tr("The service has stopped. Your drafts are kept, and this window reconnects when it is back."));
        m_banner->offer(tr("Start the service"), [this] { m_session.connection.startService(); });
    }
}

void MainWindow::openPalette() {
    if (m_screens->currentWidget() == m_shell && std::ranges::all_of(findChildren<Palette*>(), &QWidget::isHidden)) {
        new Palette(m_session, this, m_route);
    }
}

} // namespace bazilion
