#include "service/platform/service_process.h"

#include "core/client/home.h"
#include "service/platform/installation.h"

#include <fcntl.h>
#include <malloc.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/un.h>

#include <atomic>
#include <csignal>

namespace bazilion {
namespace {

std::atomic<bool> isRestartRequested = false;

std::size_t descriptorLimit() {
    rlimit limit{};
    return ::getrlimit(RLIMIT_NOFILE, &limit) == 0 ? limit.rlim_cur : 1024;
}

} // namespace

FileDescriptor prepareServiceProcess() {
    // Not the hard limit itself: children inherit it, and some close every possible descriptor as they start.
    constexpr rlim_t wantedDescriptors = 16384;
    if (rlimit limit{}; ::getrlimit(RLIMIT_NOFILE, &limit) == 0 && limit.rlim_cur < wantedDescriptors) {
        limit.rlim_cur = std::min(limit.rlim_max, wantedDescriptors);
        ::setrlimit(RLIMIT_NOFILE, &limit);
    }
    // By default each thread gets a heap of its own, and keeps it.
    ::mallopt(M_ARENA_MAX, 2);

    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    std::signal(SIGCHLD, SIG_DFL);
    sigset_t stopSignals;
    ::sigemptyset(&stopSignals);
    for (const int number : {SIGTERM, SIGINT, SIGHUP}) {
        ::sigaddset(&stopSignals, number);
    }
    ::pthread_sigmask(SIG_BLOCK, &stopSignals, nullptr);
    return FileDescriptor(::signalfd(-1, &stopSignals, SFD_CLOEXEC));
}

std::size_t connectionsThatFit() {
    return descriptorLimit() / 8;
}

std::size_t turnsThatFit() {
    return std::max<std::size_t>(descriptorLimit() / 16, 1);
}

Result<FileDescriptor> listenInHome(const Path& home) {
    const SocketAddress socketAddress(home);
    const auto& name = socketAddress.name();
    sockaddr_un address{.sun_family = AF_UNIX};
    name.copy(address.sun_path, sizeof(address.sun_path) - 1);
    ::unlink(name.c_str());
    FileDescriptor listener(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
    if (::bind(listener.get(), reinterpret_cast<const sockaddr*>(&address), sizeof(address)) != 0 ||
        ::chmod(name.c_str(), privateFileMode) != 0 || ::listen(listener.get(), SOMAXCONN) != 0) {
        return fileFailure("open a socket in", home);
    }
    return listener;
}

bool peerIsThisUser(int socket) {
    ucred peer{};
    socklen_t size = sizeof(peer);
    return ::getsockopt(socket, SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 && peer.uid == ::geteuid();
}

void requestRestart() {
    isRestartRequested = true;
}

Status restartIfRequested() {
    if (!isRestartRequested) {
        return {};
    }
    const auto program = installedFile("bin/baziliond");
    ::execl(program.c_str(), program.c_str(), nullptr);
    return fileFailure("run", program);
}

bool hasRoomToWrite(const Path& folder) {
    constexpr std::size_t neededBytes = 2 * 1024 * 1024;
    struct statvfs disk{};
    const FileDescriptor opened(::open(folder.c_str(), O_PATH | O_CLOEXEC));
    return ::access(folder.c_str(), W_OK) == 0 && ::fstatvfs(opened.get(), &disk) == 0 &&
           disk.f_bavail * disk.f_frsize >= neededBytes;
}

void trimMemory() {
    ::malloc_trim(0);
}

} // namespace bazilion
