#pragma once

#include "app/desktop/session/session.h"
#include "app/desktop/tray/notification_bus.h"
#include "core/protocol/chat.h"

namespace bazilion {

/// Keeps the desktop's notifications in step with what waits for a decision, and with unread reports of finished work.
class Notifier : public QObject {
    Q_OBJECT

public:
    explicit Notifier(Session& session);

    /// The page that the person is looking at, or nothing. A command that waits in that chat needs no notification.
    void setRouteInView(const QString& route);
    /// Tells of something that was asked for from outside the window, and failed.
    void complain(const QString& title, const Error& error);

signals:
    void windowRequested(const QString& route);
    /// No daemon took it, so the tray should say it.
    void plainMessage(const bazilion::Notification& note, const QString& route);

private:
    struct Alert {
        Notification note;
        QString route;
        /// The keys that it stands for, if it is a group.
        QStringList members;
        /// What its buttons decide. A group has none.
        std::optional<AttentionItem> item;
    };
    using Alerts = std::map<QString, Alert>;

    struct UnreadReport {
        QString text;
        bool seenUnread = false;
    };

    void schedule();
    void refresh();
    Alerts decisions();
    Alerts reports();
    Alert decisionAlert(const AttentionItem& item) const;
    /// Without a route, the group opens its first member's.
    Alerts grouped(Alerts alerts, const QString& key, QString (*titleFor)(int count), const QString& route) const;
    void act(const QString& key, const QString& action);
    void decide(const AttentionItem& item, bool approve);
    void dismiss(const QString& key);

    Session& m_session;
    NotificationBus m_bus;
    QTimer m_delay;
    QString m_routeInView;
    Alerts m_shown;
    /// By the route of the Agent.
    std::map<QString, UnreadReport> m_reports;
    std::optional<Alert> m_complaint;
};

} // namespace bazilion
