#pragma once

#include <QDBusMessage>
#include <QObject>

#include <functional>
#include <map>
#include <optional>

namespace bazilion {

/// A desktop notification. All of it is plain text.
struct Notification {
    QString title;
    QString body;
    /// The key and the label of each button, in turn. A click on the notification itself is the key "default".
    QStringList actions;
    /// It asks the daemon not to let it time out.
    bool stays = false;

    bool operator==(const Notification&) const = default;
};

/// The session's notification daemon (org.freedesktop.Notifications). Nothing here waits for it.
class NotificationBus : public QObject {
    Q_OBJECT

public:
    NotificationBus();
    /// Withdraws what it has shown, since nobody would answer the buttons.
    ~NotificationBus() override;

    /// Makes these the notifications on the screen: adds, updates and withdraws by key.
    void present(const std::map<QString, Notification>& notes);

signals:
    void invoked(const QString& key, const QString& action);
    /// The person or a time-out has closed it.
    void dismissed(const QString& key);
    /// No daemon took it.
    void undelivered(const QString& key, const bazilion::Notification& note);

private slots:
    void readAction(uint id, const QString& action, const QDBusMessage& message);
    void readClosing(uint id, uint reason, const QDBusMessage& message);

private:
    struct Slot {
        std::optional<Notification> wanted;
        std::optional<Notification> sent;
        /// An id means something only together with the unique name of the daemon that gave it.
        uint id = 0;
        QString daemon;
        bool busy = false;
    };

    void advance(const QString& key);
    void send(const QString& key, bool markup);
    void settle(const QString& key, const QDBusMessage& reply);
    void ask(const QDBusMessage& request, const std::function<void(const QDBusMessage&)>& done);
    void startOver();
    QString keyOf(uint id, const QString& daemon) const;

    bool m_hasBus;
    std::map<QString, Slot> m_slots;
};

} // namespace bazilion
