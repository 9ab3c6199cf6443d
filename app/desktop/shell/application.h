#pragma once

#include "core/rows/translations.h"

#include <QApplication>

namespace bazilion {

/// The process-wide part of the app: WebEngine's settings, the language and the theme. The tests use it too.
class Application : public QApplication {
public:
    Application(int& argc, char** argv);

private:
    Translations m_translations;
};

} // namespace bazilion
