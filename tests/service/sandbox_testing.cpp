#include "tests/service/sandbox_testing.h"

#include "core/text/strings.h"

#include <QStandardPaths>

namespace bazilion::testing {

bool hasDocker() {
    return !qEnvironmentVariableIsEmpty("BAZILION_TEST_DOCKER_HOST") &&
           !qEnvironmentVariableIsEmpty("BAZILION_TEST_IMAGE");
}

bool hasBubblewrap() {
    return !QStandardPaths::findExecutable("bwrap").isEmpty() &&
           QProcess::execute("bwrap", {"--unshare-all", "--unshare-user", "--ro-bind", "/", "/", "true"}) == 0;
}

std::string runDocker(const QStringList& arguments) {
    QProcess process;
    process.start("docker", QStringList{"--host", qEnvironmentVariable("BAZILION_TEST_DOCKER_HOST")} + arguments);
    if (!process.waitForFinished(120000) || process.exitCode() != 0) {
        throw std::runtime_error("docker failed: " + process.readAllStandardError().toStdString());
    }
    return process.readAllStandardOutput().trimmed().toStdString();
}

Lines containersOf(const RunningService& service) {
    const auto ids =
        runDocker({"ps", "-aq", "--filter", QString::fromStdString("label=bazilion.home=" + service.home.string())});
    const auto lines = split(ids, '\n');
    return ids.empty() ? Lines() : Lines(lines.begin(), lines.end());
}

ProtectedChat::ProtectedChat(const QString& sandbox) {
    service.call(rpc::configSet, {"BAZILION_PUBLIC_ORIGIN", "https://agents.example"});
    service.call(rpc::configSet, {"BAZILION_PROTECTED_SANDBOX", sandbox.toStdString()});
    service.call(rpc::configSet, {"BAZILION_BASH_APPROVAL", "off"});
    if (hasDocker()) {
        service.call(rpc::configSet, {"BAZILION_BASH_SANDBOX_IMAGE", qgetenv("BAZILION_TEST_IMAGE").toStdString()});
        restartWith(service, {{"DOCKER_HOST", qEnvironmentVariable("BAZILION_TEST_DOCKER_HOST")}});
    }
}

} // namespace bazilion::testing
