#include "core/base/version.h"
#include "core/client/home.h"
#include "service/api/service.h"
#include "service/platform/login.h"
#include "service/platform/service_process.h"

#include <QCommandLineParser>
#include <QCoreApplication>

using namespace bazilion;

namespace {

/// Tells whoever started the service how that went: `{}`, or `{"error", "code"}`.
void reportStart(int descriptor, const Error* error) {
    const auto report =
        error != nullptr ? Json{{"error", error->message}, {"code", nameOf(error->code)}} : Json::object();
    writeAll(descriptor, toText(report) + '\n');
    if (descriptor > STDERR_FILENO) {
        ::close(descriptor);
    }
}

int exitCodeFor(const Error& error) {
    switch (error.code) {
    case ErrorCode::InvalidInput: return 2;
    case ErrorCode::Conflict: return 3;
    default: return 1;
    }
}

} // namespace

int main(int argc, char** argv) {
    const auto stopSignals = prepareServiceProcess();
    login::adoptShellEnvironment();
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(QString::fromUtf8(version()));

    QCommandLineParser parser;
    parser.setApplicationDescription(
        "Bazilion's service. It serves the home that BAZILION_HOME names, or ~/.bazilion.");
    parser.addHelpOption();
    parser.addVersionOption();
    const QCommandLineOption readyOption("ready-fd", "Write one line of JSON here once started or refused.",
                                         "descriptor");
    parser.addOption(readyOption);
    parser.process(application);

    Clock clock;
    const auto service = Service::start(homeFromEnvironment(), clock, QCoreApplication::quit);
    if (parser.isSet(readyOption)) {
        reportStart(parser.value(readyOption).toInt(), service ? nullptr : &service.error());
    }
    if (!service) {
        writeAll(STDERR_FILENO, service.error().message + '\n');
        return exitCodeFor(service.error());
    }
    const QSocketNotifier signalled(stopSignals.get(), QSocketNotifier::Read);
    QObject::connect(&signalled, &QSocketNotifier::activated, &application, &QCoreApplication::quit);
    return QCoreApplication::exec();
}
