#include "core/base/version.h"
#include "core/client/home.h"
#include "core/client/restoring.h"
#include "service/api/service.h"
#include "service/domain/backup/restore.h"
#include "service/platform/login.h"
#include "service/platform/service_process.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QFileInfo>

#include <iostream>

using namespace bazilion;

namespace {

Json reportOf(const Error& error) {
    return {{"error", error.message}, {"code", nameOf(error.code)}};
}

/// Tells whoever started the service how that went: `{}`, or `{"error", "code"}`.
void reportStart(int descriptor, const Error* error) {
    const auto report = error != nullptr ? reportOf(*error) : Json::object();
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

/// Prints the report, or the error, as one line of JSON.
int restoreHome(const QString& file, const Clock& clock) {
    BackupSource source{QFileInfo(file).absoluteFilePath().toStdString()};
    if (needsPassphrase(source.path)) {
        std::getline(std::cin, source.passphrase.emplace());
    }
    const auto report = backup::restore(homeFromEnvironment(), source, clock);
    writeAll(STDOUT_FILENO, toText(report ? toJson(*report) : reportOf(report.error())) + '\n');
    return report ? 0 : exitCodeFor(report.error());
}

} // namespace

/// GnuTLS comes with libraries that curl loads for protocols that we never speak. This spares it setting itself up.
// NOLINTNEXTLINE(readability-identifier-naming, bugprone-reserved-identifier): GnuTLS names it.
extern "C" int _gnutls_global_init_skip() {
    return 1;
}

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
    const QCommandLineOption restoreOption(
        "restore", "Replace the home by this backup, and exit. Its passphrase is read from standard input.", "file");
    parser.addOption(restoreOption);
    parser.process(application);

    Clock clock;
    if (parser.isSet(restoreOption)) {
        return restoreHome(parser.value(restoreOption), clock);
    }
    auto service = Service::start(homeFromEnvironment(), clock, QCoreApplication::quit);
    if (parser.isSet(readyOption)) {
        reportStart(parser.value(readyOption).toInt(), service ? nullptr : &service.error());
    }
    if (!service) {
        writeAll(STDERR_FILENO, service.error().message + '\n');
        return exitCodeFor(service.error());
    }
    const QSocketNotifier signalled(stopSignals.get(), QSocketNotifier::Read);
    QObject::connect(&signalled, &QSocketNotifier::activated, &application, &QCoreApplication::quit);
    QCoreApplication::exec();
    service->reset();
    if (const auto restarted = restartIfRequested(); !restarted) {
        writeAll(STDERR_FILENO, restarted.error().message + '\n');
        return 1;
    }
    return 0;
}
