#include "app/desktop/session/single_instance.h"
#include "app/desktop/shell/application.h"
#include "app/desktop/tray/relaunch.h"
#include "app/desktop/tray/resident.h"
#include "core/base/version.h"
#include "core/client/home.h"
#include "core/client/launcher.h"

#include <QApplication>
#include <QCommandLineParser>

#include <fcntl.h>
#include <unistd.h>

#include <cstring>

namespace bazilion {
namespace {

/// At login the panel may start after this program.
constexpr int trayPatienceMs = 4000;

struct DesktopOptions {
    std::string program;
    QString route;
    bool hidden = false;
};

/// Works without a display, and ends the program for --help, --version or a mistake.
DesktopOptions readArguments(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(toQString(version()));
    QCommandLineParser parser;
    parser.setApplicationDescription(QCoreApplication::translate("main", "The desktop app of Bazilion."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"tray", QCoreApplication::translate("main", "Start in the tray, without a window.")});
    parser.addPositionalArgument(
        "route", QCoreApplication::translate("main", "The page to open, such as /agents/coder or /approvals."),
        "[ROUTE]");
    parser.process(application);
    if (parser.positionalArguments().size() > 1) {
        parser.showHelp(1);
    }
    const auto route = parser.positionalArguments().value(0);
    return {QCoreApplication::applicationFilePath().toStdString(), route, parser.isSet("tray") && route.isEmpty()};
}

bool hasDisplay() {
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
}

/// For a start that hands over to the running window, which knows nothing of this environment's boundary settings.
Status checkServiceAgrees(const std::filesystem::path& home) {
    if (const auto hello = helloFromEnvironment(); !hello.environment.empty()) {
        Client client;
        TRY(ensureService(home));
        TRY(client.open(home));
        TRY(client.await(rpc::hello, hello));
    }
    return {};
}

/// Returns the connection to hand to `relaunchInTray`, or nothing when the program should end.
Result<std::optional<int>> runDesktop(int argc, char** argv, const DesktopOptions& options, Inheritance inheritance) {
    Application application(argc, argv);
    QApplication::setQuitOnLastWindowClosed(false);
    const auto home = homeFromEnvironment();
    SingleInstance instance(home);
    if (!instance.claim({}, true)) {
        TRY(checkServiceAgrees(home));
        if (!instance.claim(options.route, options.hidden)) {
            return std::nullopt;
        }
    }
    application.useLanguage(Preferences(home).value("language").toString());
    Resident resident(home);
    auto& connection = resident.session().connection;
    bool staysInTray = false;
    const auto finish = [&](bool stays) {
        staysInTray = stays;
        QApplication::exit();
    };
    const auto dropInherited = [&] {
        if (inheritance.connection >= 0) {
            ::close(std::exchange(inheritance.connection, -1));
        }
    };
    QTimer patience;
    QObject::connect(&resident, &Resident::finished, finish);
    QObject::connect(&resident.session().directory, &Directory::agentsChanged, &patience, dropInherited);
    QObject::connect(&instance, &SingleInstance::summoned, &resident, &Resident::summon);

    const bool hasTray = options.hidden && QSystemTrayIcon::isSystemTrayAvailable();
    if (!options.hidden || (!hasTray && inheritance.relaunched)) {
        resident.summon(options.route);
    } else if (!hasTray) {
        // Qt looks for a D-Bus tray only once, so looking again takes a new start.
        patience.callOnTimeout([&] {
            if (!resident.hasWindow()) {
                finish(true);
            }
        });
        patience.setSingleShot(true);
        patience.start(trayPatienceMs);
    }
    QApplication::exec();
    if (!staysInTray) {
        return std::nullopt;
    }
    return connection.isOpen() ? ::fcntl(connection.descriptor(), F_DUPFD_CLOEXEC, STDERR_FILENO + 1) : -1;
}

} // namespace
} // namespace bazilion

int main(int argc, char** argv) {
    using namespace bazilion;
    const auto inheritance = takeInheritance();
    const auto options = readArguments(argc, argv);
    if (!hasDisplay()) {
        fmt::print(stderr,
                   "There is no display. Run this in a desktop session, or chat in the terminal: bazilion --help\n");
        return 1;
    }
    const auto ended = runDesktop(argc, argv, options, inheritance);
    if (!ended) {
        fmt::print(stderr, "{}\n", ended.error().message);
        return ended.error().code == ErrorCode::Conflict ? 3 : 1;
    }
    if (const auto connection = *ended) {
        relaunchInTray(options.program, *connection);
        fmt::print(stderr, "{} cannot stay in the tray: {}. Start it again.\n", options.program, std::strerror(errno));
        return 1;
    }
    return 0;
}
