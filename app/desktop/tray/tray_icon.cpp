#include "app/desktop/tray/tray_icon.h"

#include "app/desktop/theme/icons.h"
#include "app/desktop/theme/theme.h"
#include "app/desktop/tray/wording.h"

#include <QPainter>

namespace bazilion {
namespace {

constexpr int mostItemsInMenu = 8;

} // namespace

TrayIcon::TrayIcon(Session& session) : m_session(session) {
    setContextMenu(&m_menu);
    connect(&session.directory, &Directory::changed, this, &TrayIcon::refresh);
    connect(&session.connection, &Connection::stateChanged, this, &TrayIcon::refresh);
    connect(this, &QSystemTrayIcon::messageClicked, this, [this] { emit windowRequested(m_messageRoute); });
    connect(this, &QSystemTrayIcon::activated, this, [this](ActivationReason reason) {
        if (reason == Trigger) {
            run("open");
        }
    });
    refresh();
    show();
}

void TrayIcon::say(const Notification& note, const QString& route) {
    m_messageRoute = route;
    showMessage(note.title, note.body, QIcon(logo(32)));
}

/// The panel's colour is unknown, so these are not the theme's: each shape brings its own background.
QIcon TrayIcon::picture(const State& state) {
    QIcon icon;
    for (const int side : {22, 44, 64}) {
        QPixmap pixmap(side, side);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(side / 22.0, side / 22.0);
        painter.setPen(Qt::NoPen);
        painter.setBrush(state.connected && !state.paused ? Theme::color("accentFill") : QColor(0x6b7078));
        painter.drawRoundedRect(QRectF(1, 1, 20, 20), 5, 5);
        const auto* glyph = state.paused ? "pause" : "workflow";
        paintIcon(painter, QRectF(4, 4, 14, 14), state.connected ? glyph : "unplug", "textOnAccent");
        painter.setPen(QPen(Qt::white, 1));
        if (state.working > 0) {
            painter.setBrush(QColor(0x22b55e));
            painter.drawEllipse(QRectF(0.5, 13.5, 8, 8));
        }
        if (state.attention > 0) {
            const QRectF badge(state.attention > 9 ? 6.5 : 9.5, 0.5, state.attention > 9 ? 15 : 12, 12);
            painter.setBrush(QColor(0xf5b63c));
            painter.drawRoundedRect(badge, 6, 6);
            auto font = Theme::uiFont("captionSize", QFont::Bold);
            font.setPixelSize(9);
            painter.setFont(font);
            painter.setPen(Qt::black);
            painter.drawText(badge, Qt::AlignCenter, state.attention > 9 ? "9+" : QString::number(state.attention));
        }
        painter.end();
        icon.addPixmap(pixmap);
    }
    return icon;
}

QString TrayIcon::summary(const State& state) {
    if (!state.connected) {
        return tr("Not connected to the service");
    }
    if (state.paused) {
        return tr("All Teams are paused");
    }
    return state.working == 0 ? tr("No Agent is working") : tr("%n Agent(s) working", nullptr, state.working);
}

std::vector<TrayIcon::Entry> TrayIcon::entries(const State& state) const {
    const auto& directory = m_session.directory;
    std::vector<Entry> list{{summary(state)}, {}};
    for (int index = 0; index < std::min(state.attention, mostItemsInMenu); ++index) {
        const auto& item = directory.attention().at(index);
        list.push_back(
            {itemTitle(item), AttentionWording::entryOf(item, directory).icon, AttentionWording::routeOf(item)});
    }
    if (state.attention > mostItemsInMenu) {
        list.push_back({tr("%1 more in Attention").arg(state.attention - mostItemsInMenu), "inbox", "/attention"});
    }
    list.emplace_back();
    if (!state.connected) {
        list.push_back({tr("Start the service"), "play", "start"});
    } else if (!state.paused) {
        list.push_back({tr("Pause all Teams"), "pause", "pause"});
    }
    if (state.connected && (state.paused || !directory.pauses().teams.empty())) {
        list.push_back({tr("Resume all Teams"), "play", "resume"});
    }
    list.insert(list.end(), {{tr("Open Bazilion"), "monitor", "open"}, {}, {tr("Quit"), "x", "quit"}});
    return list;
}

void TrayIcon::refresh() {
    const auto& directory = m_session.directory;
    State state;
    if (m_session.connection.isConnected()) {
        state = {true, directory.pauses().all,
                 static_cast<int>(std::ranges::count(directory.agents(), AgentStatus::Running, &Agent::status)),
                 static_cast<int>(directory.attention().size())};
    }
    if (std::exchange(m_state, state) != state) {
        setIcon(picture(state));
        const auto waiting = tr("%n item(s) for your attention", nullptr, state.attention);
        setToolTip("Bazilion\n" + summary(state) + (state.attention > 0 ? '\n' + waiting : QString()));
    }
    // Rebuilding a menu that is open makes it jump.
    auto wanted = entries(state);
    if (wanted == m_entries) {
        return;
    }
    m_entries = std::move(wanted);
    m_menu.clear();
    for (const auto& entry : m_entries) {
        auto* action = m_menu.addAction(withoutMnemonics(entry.text), this, [this, entry] { run(entry.command); });
        action->setSeparator(entry.text.isEmpty());
        action->setEnabled(!entry.command.isEmpty());
        if (!entry.icon.isEmpty()) {
            action->setIcon(themedIcon(entry.icon));
        }
    }
}

void TrayIcon::run(const QString& command) {
    if (command == u"pause" || command == u"resume") {
        const bool pause = command == u"pause";
        m_session.connection.call(pause ? rpc::pauseSet : rpc::pauseLift, {}, this, [this, pause](const auto& reply) {
            if (!reply) {
                emit failed(pause ? tr("The Teams were not paused") : tr("The Teams were not resumed"), reply.error());
            }
        });
    } else if (command == u"start") {
        m_session.connection.startService();
    } else if (command == u"quit") {
        emit quitRequested();
    } else {
        emit windowRequested(command == u"open" ? QString() : command);
    }
}

} // namespace bazilion
