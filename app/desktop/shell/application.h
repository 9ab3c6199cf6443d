#pragma once

#include <QApplication>
#include <QTranslator>

namespace bazilion {

/// The process-wide part of the app: WebEngine's settings, the language and the theme. The tests use it too.
class Application : public QApplication {
public:
    Application(int& argc, char** argv);

private:
    QTranslator m_plurals;
    QTranslator m_language;
};

} // namespace bazilion
