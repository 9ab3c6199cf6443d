#include "app/desktop/theme/system_scheme.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QGuiApplication>
#include <QPalette>

namespace bazilion {
namespace {

constexpr auto appearanceGroup = "org.freedesktop.appearance";
constexpr auto schemeKey = "color-scheme";

} // namespace

SystemScheme::SystemScheme(QObject* parent)
    : QObject(parent), m_darkPalette(QGuiApplication::palette().window().color().lightness() < 128),
      m_dark(m_darkPalette) {
    // Without an address, D-Bus would launch a bus of its own.
    if (qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS")) {
        return;
    }
    auto request = QDBusMessage::createMethodCall("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
                                                  "org.freedesktop.portal.Settings", "Read");
    request << QString(appearanceGroup) << QString(schemeKey);
    // Qt 6.4 looks a slot's parameter types up by name, and finds this one only once it is registered.
    qRegisterMetaType<QDBusVariant>();
    auto bus = QDBusConnection::sessionBus();
    bus.callWithCallback(request, this, SLOT(readScheme(QDBusVariant)));
    bus.connect({}, request.path(), request.interface(), "SettingChanged", this,
                SLOT(readSetting(QString, QString, QDBusVariant)));
}

void SystemScheme::readSetting(const QString& group, const QString& key, const QDBusVariant& value) {
    if (group == appearanceGroup && key == schemeKey) {
        readScheme(value);
    }
}

void SystemScheme::readScheme(const QDBusVariant& value) {
    // `Read` wraps the value twice. 1 prefers dark, 2 light, and 0 neither.
    auto scheme = value.variant();
    if (scheme.metaType() == QMetaType::fromType<QDBusVariant>()) {
        scheme = scheme.value<QDBusVariant>().variant();
    }
    m_dark = scheme.toUInt() == 1 || (scheme.toUInt() != 2 && m_darkPalette);
    emit changed();
}

} // namespace bazilion
