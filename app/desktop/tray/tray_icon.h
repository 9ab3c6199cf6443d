#pragma once

#include "app/desktop/session/session.h"
#include "app/desktop/tray/notification_bus.h"

#include <QMenu>
#include <QSystemTrayIcon>

namespace bazilion {

/// The icon in the tray, which shows whether Agents work and how much needs attention, and its menu.
class TrayIcon : public QSystemTrayIcon {
    Q_OBJECT

public:
    explicit TrayIcon(Session& session);

    /// A message without buttons. A click on it opens `route`.
    void say(const Notification& note, const QString& route);

signals:
    /// With no route, at the page of last time.
    void windowRequested(const QString& route);
    void quitRequested();
    void failed(const QString& title, const bazilion::Error& error);

private:
    struct State {
        bool connected = false;
        bool paused = false;
        int working = 0;
        int attention = 0;

        bool operator==(const State&) const = default;
    };

    struct Entry {
        /// Empty for a separator.
        QString text;
        QString icon;
        /// A route, or a word that `run` knows. Without one, the entry is a caption.
        QString command;

        bool operator==(const Entry&) const = default;
    };

    static QIcon picture(const State& state);
    static QString summary(const State& state);
    std::vector<Entry> entries(const State& state) const;
    void refresh();
    void run(const QString& command);

    Session& m_session;
    QMenu m_menu;
    std::optional<State> m_state;
    std::vector<Entry> m_entries;
    QString m_messageRoute;
};

} // namespace bazilion
