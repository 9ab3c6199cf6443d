#include "core/client/launcher.h"

#include "core/base/json.h"
#include "core/client/home.h"

#include <QProcess>

#include <fcntl.h>
#include <nlohmann/json.hpp>
#include <poll.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/un.h>

#include <thread>

namespace bazilion {
namespace {

using namespace std::chrono_literals;

bool becomesReadable(int descriptor, std::chrono::milliseconds limit) {
    pollfd watched{descriptor, POLLIN, 0};
    int ready = 0;
    do {
        ready = ::poll(&watched, 1, static_cast<int>(limit.count()));
    } while (ready < 0 && errno == EINTR);
    return ready > 0;
}

bool serviceAnswers(const std::filesystem::path& home) {
    const SocketAddress socketAddress(home);
    sockaddr_un address{.sun_family = AF_UNIX};
    socketAddress.name().copy(address.sun_path, sizeof(address.sun_path) - 1);
    const FileDescriptor probe(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
    return ::connect(probe.get(), reinterpret_cast<const sockaddr*>(&address), sizeof(address)) == 0;
}

/// The service writes one JSON object to `--ready-fd` and closes it: `{}`, or `{"error", "code"}`.
Status readStartReport(int descriptor, const std::filesystem::path& home) {
    std::string text;
    std::array<char, 4096> buffer{};
    for (ssize_t count = 0;
         becomesReadable(descriptor, 60s) && (count = ::read(descriptor, buffer.data(), buffer.size())) > 0;) {
        text.append(buffer.data(), static_cast<std::size_t>(count));
    }
    const auto report = parseJson(text);
    if (!report) {
        return fail(ErrorCode::Unavailable, "The service did not start. Run \"bazilion serve\" to see why, or read {}.",
                    (home / "logs/service.log").string());
    }
    if (const auto code = enumFromName<ErrorCode>(stringAt(*report, "code"))) {
        return fail(*code, "{}", stringAt(*report, "error"));
    }
    return {};
}

Status launchService(const std::filesystem::path& home, const std::map<std::string, std::string>& variables) {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) {
        return fail(ErrorCode::Unavailable, "The service cannot be started: {}.", std::strerror(errno));
    }
    const FileDescriptor report(ends[0]);
    FileDescriptor serviceEnd(ends[1]);
    // The service outlives this program, so it must not inherit a lock or a pipe of the script that runs it.
    ::close_range(STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC);
    ::fcntl(serviceEnd.get(), F_SETFD, 0);

    QProcess process;
    process.setProgram(QString::fromStdString(serviceProgram()));
    process.setArguments({QStringLiteral("--ready-fd"), QString::number(serviceEnd.get())});
    auto environment = QProcessEnvironment::systemEnvironment();
    environment.insert(QStringLiteral("BAZILION_HOME"), QString::fromStdString(home));
    for (const auto& [name, value] : variables) {
        environment.insert(QString::fromStdString(name), QString::fromStdString(value));
    }
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(QStringLiteral("/"));
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardOutputFile(QProcess::nullDevice());
    process.setStandardErrorFile(QProcess::nullDevice());
    if (!process.startDetached()) {
        return fail(ErrorCode::Unavailable, "{} cannot be run. Build or install it beside this program.",
                    serviceProgram().string());
    }
    serviceEnd.reset();
    return readStartReport(report.get(), home);
}

} // namespace

std::filesystem::path serviceProgram() {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path() / "baziliond";
}

Status ensureService(const std::filesystem::path& home, const std::map<std::string, std::string>& variables) {
    // A conflict means that another service holds the home but does not answer: it is just starting or stopping.
    const auto deadline = std::chrono::steady_clock::now() + 10s;
    while (!serviceAnswers(home)) {
        auto launched = launchService(home, variables);
        if (launched || launched.error().code != ErrorCode::Conflict || std::chrono::steady_clock::now() > deadline) {
            return launched;
        }
        std::this_thread::sleep_for(50ms);
    }
    return {};
}

bool waitForExit(std::int64_t pid, std::chrono::milliseconds limit) {
    const FileDescriptor process(static_cast<int>(::syscall(SYS_pidfd_open, static_cast<pid_t>(pid), 0)));
    return process ? becomesReadable(process.get(), limit) : errno == ESRCH;
}

} // namespace bazilion
