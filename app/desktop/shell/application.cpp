#include "app/desktop/shell/application.h"

#include "app/desktop/theme/icons.h"
#include "app/desktop/theme/theme.h"

#include <QLoggingCategory>
#include <QQuickWindow>

#include <unistd.h>

namespace bazilion {
namespace {

/// Returns `argc`, so that it can run before QApplication's constructor.
int& prepareWebEngine(int& argc) {
    // Chromium refuses to start its sandbox as root.
    if (::geteuid() == 0) {
        qputenv("QTWEBENGINE_DISABLE_SANDBOX", "1");
    }
    // With OpenGL, Qt 6.4 destroys and remakes the window when its first web view appears. Text needs no GPU.
    QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
    // It would print Chromium's whole command line at each start.
    QLoggingCategory::setFilterRules("qt.webenginecontext.info=false");
    return argc;
}

} // namespace

Application::Application(int& argc, char** argv) : QApplication(prepareWebEngine(argc), argv) {
    setApplicationName("bazilion");
    setDesktopFileName("bazilion");
    if (m_plurals.load(":/translations/bazilion_en.qm")) {
        installTranslator(&m_plurals);
    }
    if (m_language.load(QLocale(), "bazilion", "_", ":/translations")) {
        installTranslator(&m_language);
    }
    Theme::install(this);
    setWindowIcon(QIcon(logo(128)));
}

} // namespace bazilion
