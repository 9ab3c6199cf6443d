#pragma once

#include <QDBusVariant>
#include <QObject>

namespace bazilion {

/// Whether the desktop prefers dark. Qt 6.4 does not say, so this asks the XDG settings portal, and goes by the
/// palette that the platform gave the app until the portal names a preference.
class SystemScheme : public QObject {
    Q_OBJECT

public:
    explicit SystemScheme(QObject* parent);

    bool isDark() const { return m_dark; }

signals:
    void changed();

private slots:
    void readSetting(const QString& group, const QString& key, const QDBusVariant& value);
    void readScheme(const QDBusVariant& value);

private:
    bool m_darkPalette;
    bool m_dark;
};

} // namespace bazilion
