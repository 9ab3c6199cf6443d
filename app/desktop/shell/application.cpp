#include "app/desktop/shell/application.h"

#include "app/desktop/theme/icons.h"
#include "app/desktop/theme/theme.h"

#include <QLibraryInfo>
#include <QLoggingCategory>
#include <QQuickWindow>

#include <unistd.h>

namespace bazilion {
namespace {

constexpr auto glVariable = "QT_XCB_GL_INTEGRATION";
QtMessageHandler nextMessageHandler = nullptr;

void dropGlWarning(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    if (!message.contains("neither GLX nor EGL are enabled") && !message.contains("No suitable graphics backend")) {
        nextMessageHandler(type, context, message);
    }
}

/// Returns `argc`, so that it can run before QApplication's constructor.
int& prepareWebEngine(int& argc) {
    // Chromium refuses to start its sandbox as root.
    if (::geteuid() == 0) {
        qputenv("QTWEBENGINE_DISABLE_SANDBOX", "1");
    }
    // With OpenGL, Qt 6.4 destroys and remakes the window when its first web view appears. Text needs no GPU.
    QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
    // WebEngine makes an OpenGL context at start-up all the same. Mesa's driver took 35 MiB for it.
    if (!qEnvironmentVariableIsSet(glVariable)) {
        qputenv(glVariable, "none");
        nextMessageHandler = qInstallMessageHandler(dropGlWarning);
    }
    // It would print Chromium's whole command line at each start.
    QLoggingCategory::setFilterRules("qt.webenginecontext.info=false");
    return argc;
}

} // namespace

Application::Application(int& argc, char** argv) : QApplication(prepareWebEngine(argc), argv) {
    // Qt has read it, and the browser that a link starts should not.
    if (nextMessageHandler != nullptr) {
        qunsetenv(glVariable);
    }
    setApplicationName("bazilion");
    setDesktopFileName("bazilion");
    Theme::install(this);
    setWindowIcon(QIcon(logo(128)));
}

void Application::useLanguage(const QString& name) {
    if (!name.isEmpty()) {
        QLocale::setDefault(QLocale(name));
        m_translations.emplace();
    }
    if (m_qtTranslations.load(QLocale(), "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        installTranslator(&m_qtTranslations);
    }
}

} // namespace bazilion
