#pragma once

#include "core/rows/translations.h"

#include <QApplication>

#include <optional>

namespace bazilion {

/// The process-wide part of the app: WebEngine's settings, the language and the theme. The tests use it too.
class Application : public QApplication {
public:
    Application(int& argc, char** argv);

    /// Before any widget is made. A name such as `de` or `zh_CN`; empty for the system's.
    void useLanguage(const QString& name);

private:
    std::optional<Translations> m_translations{std::in_place};
    QTranslator m_qtTranslations;
};

} // namespace bazilion
