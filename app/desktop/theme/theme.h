#pragma once

#include "core/base/enum_names.h"

#include <QColor>
#include <QFont>
#include <QJsonObject>
#include <QMap>
#include <QObject>

namespace bazilion {

class SystemScheme;

enum class Appearance { System, Light, Dark };
constexpr auto enumNames(Appearance /*tag*/) {
    return spellings("system", "light", "dark");
}

/// The tokens of `resources/theme/tokens.json`, applied to every widget and offered to the transcript.
class Theme : public QObject {
    Q_OBJECT

public:
    static void install(QObject* owner);
    static Theme& current();

    static QColor color(const QString& role);
    static int pixels(const QString& name);
    static QFont uiFont(const QString& size = "bodySize", QFont::Weight weight = QFont::Normal);
    static QFont codeFont();

    Appearance appearance() const { return m_appearance; }
    void setAppearance(Appearance appearance);
    /// Each token by name, as a CSS value.
    const QMap<QString, QString>& variables() const { return m_variables; }

signals:
    void changed();
    void appearanceChosen();

private:
    explicit Theme(QObject* owner);
    void apply();

    QJsonObject m_tokens;
    SystemScheme* m_system;
    Appearance m_appearance = Appearance::System;
    QMap<QString, QString> m_variables;
};

/// A file that is compiled into the program, such as ":/theme/tokens.json".
QByteArray resourceBytes(const QString& path);

} // namespace bazilion
