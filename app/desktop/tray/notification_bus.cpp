#include "app/desktop/tray/notification_bus.h"

#include "app/desktop/theme/icons.h"

#include <QDBusArgument>
#include <QDBusConnection>
#include <QDBusPendingCallWatcher>
#include <QDBusServiceWatcher>
#include <QTimer>

namespace bazilion {
namespace {

constexpr auto notificationService = "org.freedesktop.Notifications";
constexpr auto notificationPath = "/org/freedesktop/Notifications";

QDBusMessage notificationCall(const QString& method, const QString& daemon = notificationService) {
    return QDBusMessage::createMethodCall(daemon, notificationPath, notificationService, method);
}

QDBusMessage closingCall(uint id, const QString& daemon) {
    return notificationCall("CloseNotification", daemon) << id;
}

/// The logo as the hint `image-data`, which needs no installed icon.
QVariant logoHint() {
    const auto image = logo(16).toImage().convertToFormat(QImage::Format_RGBA8888);
    QDBusArgument hint;
    hint.beginStructure();
    hint << image.width() << image.height() << static_cast<int>(image.bytesPerLine()) << true << 8 << 4
         << QByteArray(reinterpret_cast<const char*>(image.constBits()), image.sizeInBytes());
    hint.endStructure();
    return QVariant::fromValue(hint);
}

} // namespace

// Without an address, D-Bus would launch a bus of its own.
NotificationBus::NotificationBus()
    : m_hasBus(!qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS") &&
               QDBusConnection::sessionBus().isConnected()) {
    if (!m_hasBus) {
        return;
    }
    auto bus = QDBusConnection::sessionBus();
    bus.connect({}, notificationPath, notificationService, "ActionInvoked", this,
                SLOT(readAction(uint, QString, QDBusMessage)));
    bus.connect({}, notificationPath, notificationService, "NotificationClosed", this,
                SLOT(readClosing(uint, uint, QDBusMessage)));
    auto* watcher = new QDBusServiceWatcher(notificationService, bus, QDBusServiceWatcher::WatchForRegistration, this);
    connect(watcher, &QDBusServiceWatcher::serviceRegistered, this, &NotificationBus::startOver);
}

NotificationBus::~NotificationBus() {
    const bool sent = m_hasBus && !m_slots.empty();
    present({});
    // One that is shown already may have yet to get its id. The daemon answers in order.
    if (sent && !m_slots.empty()) {
        QDBusConnection::sessionBus().call(notificationCall("GetServerInformation"), QDBus::Block, 1000);
        for (auto* call : findChildren<QDBusPendingCallWatcher*>()) {
            if (call->isFinished()) {
                call->waitForFinished();
            }
        }
    }
    for (const auto& [key, slot] : m_slots) {
        if (slot.id != 0) {
            QDBusConnection::sessionBus().send(closingCall(slot.id, slot.daemon));
        }
    }
    // A thread writes the messages. Once the bus itself has answered a later one, they have left.
    if (sent) {
        QDBusConnection::sessionBus().call(
            QDBusMessage::createMethodCall("org.freedesktop.DBus", "/", "org.freedesktop.DBus.Peer", "Ping"),
            QDBus::Block, 1000);
    }
}

void NotificationBus::present(const std::map<QString, Notification>& notes) {
    for (const auto& [key, note] : notes) {
        m_slots[key].wanted = note;
    }
    QStringList keys;
    for (auto& [key, slot] : m_slots) {
        keys << key;
        if (!notes.contains(key)) {
            slot.wanted.reset();
        }
    }
    for (const auto& key : keys) {
        advance(key);
    }
}

void NotificationBus::advance(const QString& key) {
    auto& slot = m_slots.at(key);
    if (slot.busy) {
        return;
    }
    if (!slot.wanted) {
        if (slot.id != 0) {
            QDBusConnection::sessionBus().send(closingCall(slot.id, slot.daemon));
        }
        m_slots.erase(key);
    } else if (slot.wanted != slot.sent) {
        slot.busy = true;
        slot.sent = slot.wanted;
        // Asked each time: daemons change their answer, as when "do not disturb" is switched on.
        ask(notificationCall("GetCapabilities"), [this, key](const QDBusMessage& reply) {
            if (!m_slots.at(key).wanted) {
                settle(key, {});
            } else if (reply.type() == QDBusMessage::ReplyMessage) {
                send(key, reply.arguments().value(0).toStringList().contains("body-markup"));
            } else {
                settle(key, reply);
            }
        });
    }
}

void NotificationBus::send(const QString& key, bool markup) {
    const auto& slot = m_slots.at(key);
    const auto& note = *slot.sent;
    // Only the body can hold markup.
    ask(notificationCall("Notify") << QString("Bazilion") << slot.id << QString() << note.title
                                   << (markup ? note.body.toHtmlEscaped() : note.body) << note.actions
                                   << QVariantMap{{"desktop-entry", "bazilion"}, {"image-data", logoHint()}}
                                   << (note.stays ? 0 : -1),
        [this, key](const QDBusMessage& reply) { settle(key, reply); });
}

void NotificationBus::settle(const QString& key, const QDBusMessage& reply) {
    auto& slot = m_slots.at(key);
    const bool taken = reply.type() == QDBusMessage::ReplyMessage;
    const auto refused = taken ? std::nullopt : slot.wanted;
    slot.busy = false;
    if (taken) {
        slot.id = reply.arguments().value(0).toUInt();
        slot.daemon = reply.service();
    }
    advance(key);
    if (refused) {
        emit undelivered(key, *refused);
    }
}

void NotificationBus::ask(const QDBusMessage& request, const std::function<void(const QDBusMessage&)>& done) {
    if (!m_hasBus) {
        QTimer::singleShot(0, this, [done] { done({}); });
        return;
    }
    auto* call = new QDBusPendingCallWatcher(QDBusConnection::sessionBus().asyncCall(request), this);
    connect(call, &QDBusPendingCallWatcher::finished, this, [call, done] {
        call->deleteLater();
        done(call->reply());
    });
}

void NotificationBus::startOver() {
    for (auto& [key, slot] : m_slots) {
        if (!slot.busy) {
            slot = {.wanted = slot.wanted};
            advance(key);
        }
    }
}

QString NotificationBus::keyOf(uint id, const QString& daemon) const {
    const auto found = std::ranges::find_if(
        m_slots, [&](const auto& entry) { return entry.second.id == id && entry.second.daemon == daemon; });
    return found == m_slots.end() ? QString() : found->first;
}

void NotificationBus::readAction(uint id, const QString& action, const QDBusMessage& message) {
    if (const auto key = keyOf(id, message.service()); !key.isEmpty()) {
        emit invoked(key, action);
    }
}

void NotificationBus::readClosing(uint id, uint /*reason*/, const QDBusMessage& message) {
    if (const auto key = keyOf(id, message.service()); !key.isEmpty()) {
        m_slots.at(key).id = 0;
        emit dismissed(key);
    }
}

} // namespace bazilion
