#include "app/desktop/tray/relaunch.h"

#include <QDir>
#include <QFile>

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace bazilion {
namespace {

constexpr auto inheritanceVariable = "BAZILION_DESKTOP_RELAUNCHED";

/// Left alone they would end by themselves, and stay as zombies of a program that knows nothing of them.
void endWebEngineChildren() {
    for (const auto& name : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        QFile command("/proc/" + name + "/comm");
        const pid_t pid = name.toInt();
        // `waitpid` gives 0 only for a living child of ours.
        if (command.open(QFile::ReadOnly) && command.readAll().startsWith("QtWebEngineProc") &&
            ::waitpid(pid, nullptr, WNOHANG) == 0) {
            ::kill(pid, SIGKILL);
            ::waitpid(pid, nullptr, 0);
        }
    }
}

} // namespace

void relaunchInTray(const std::string& program, int connection) {
    endWebEngineChildren();
    // Chromium leaves descriptors inheritable, which would pile up with each close.
    for (const auto& name : QDir("/proc/self/fd").entryList({"[0-9]*"}, QDir::AllEntries | QDir::System)) {
        if (const int descriptor = name.toInt(); descriptor > STDERR_FILENO) {
            ::fcntl(descriptor, F_SETFD, descriptor == connection ? 0 : FD_CLOEXEC);
        }
    }
    qputenv(inheritanceVariable, QByteArray::number(connection));
    ::execl(program.c_str(), program.c_str(), "--tray", nullptr);
}

Inheritance takeInheritance() {
    bool relaunched = false;
    const int connection = qEnvironmentVariableIntValue(inheritanceVariable, &relaunched);
    qunsetenv(inheritanceVariable);
    const bool isOpen = connection > STDERR_FILENO && ::fcntl(connection, F_SETFD, FD_CLOEXEC) == 0;
    return {relaunched, isOpen ? connection : -1};
}

} // namespace bazilion
