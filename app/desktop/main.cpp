#include "app/desktop/session/single_instance.h"
#include "app/desktop/shell/application.h"
#include "app/desktop/shell/main_window.h"
#include "core/base/version.h"
#include "core/client/home.h"

#include <QApplication>
#include <QCommandLineParser>

namespace {

/// Works without a display, and ends the program for --help, --version or a mistake.
QString routeFromArguments(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(bazilion::toQString(bazilion::version()));
    QCommandLineParser parser;
    parser.setApplicationDescription(QCoreApplication::translate("main", "The desktop app of Bazilion."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "route", QCoreApplication::translate("main", "The page to open, such as /agents/coder or /config."), "[ROUTE]");
    parser.process(application);
    if (parser.positionalArguments().size() > 1) {
        parser.showHelp(1);
    }
    return parser.positionalArguments().value(0);
}

bool hasDisplay() {
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
}

} // namespace

int main(int argc, char** argv) {
    using namespace bazilion;
    const auto route = routeFromArguments(argc, argv);
    if (!hasDisplay()) {
        fmt::print(stderr,
                   "There is no display. Run this in a desktop session, or chat in the terminal: bazilion --help\n");
        return 1;
    }
    const Application application(argc, argv);
    const auto home = homeFromEnvironment();
    SingleInstance instance(home);
    if (!instance.claim(route)) {
        return 0;
    }
    MainWindow window(home, route);
    QObject::connect(&instance, &SingleInstance::summoned, &window, &MainWindow::raiseAt);
    window.show();
    return QApplication::exec();
}
