#pragma once

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

namespace bazilion {

/// While it lives, `tr` gives English plurals and the user's language. It needs the application object.
class Translations {
public:
    Translations() {
        if (m_plurals.load(":/translations/bazilion_en.qm")) {
            QCoreApplication::installTranslator(&m_plurals);
        }
        if (m_language.load(QLocale(), "bazilion", "_", ":/translations")) {
            QCoreApplication::installTranslator(&m_language);
        }
    }

private:
    QTranslator m_plurals;
    QTranslator m_language;
};

} // namespace bazilion
