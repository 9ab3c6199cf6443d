#include "service/platform/service_process.h"

#include "service/platform/installation.h"

#include <malloc.h>
#include <sys/resource.h>
#include <sys/signalfd.h>

#include <atomic>
#include <csignal>

namespace bazilion {
namespace {

constexpr auto serviceFromPrefix = "bin/baziliond";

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

Status checkCanRestart() {
    if (const auto program = installedFile(serviceFromPrefix); ::access(program.c_str(), X_OK) != 0) {
        return fail(ErrorCode::Unavailable,
                    "{} cannot be run, so the service goes on as it is. Install Bazilion again.", program.string());
    }
    return {};
}

void requestRestart() {
    isRestartRequested = true;
}

Status restartIfRequested() {
    if (!isRestartRequested) {
        return {};
    }
    const auto program = installedFile(serviceFromPrefix);
    ::execl(program.c_str(), program.c_str(), nullptr);
    return fileFailure("run", program);
}

void trimMemory() {
    ::malloc_trim(0);
}

} // namespace bazilion
