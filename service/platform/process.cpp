#include "service/platform/process.h"

#include "service/platform/workspace_files.h"

#include <QScopeGuard>

#include <fcntl.h>
#include <spawn.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <algorithm>
#include <charconv>
#include <csignal>

namespace bazilion {
namespace {

constexpr int firstExtraDescriptor = 3;

std::vector<char*> pointersTo(const std::vector<std::string>& strings) {
    std::vector<char*> pointers;
    pointers.reserve(strings.size() + 1);
    for (const auto& text : strings) {
        pointers.push_back(const_cast<char*>(text.c_str()));
    }
    pointers.push_back(nullptr);
    return pointers;
}

/// Returns an errno value.
int spawnChild(const ProcessSpec& spec, int output, pid_t& pid) {
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    ::posix_spawn_file_actions_init(&actions);
    ::posix_spawnattr_init(&attributes);
    const auto destroy = qScopeGuard([&] {
        ::posix_spawn_file_actions_destroy(&actions);
        ::posix_spawnattr_destroy(&attributes);
    });
    ::posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    ::posix_spawn_file_actions_adddup2(&actions, output, STDERR_FILENO);
    ::posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    // Copies above the range of the targets, so that placing one cannot overwrite another.
    const int afterTargets = firstExtraDescriptor + static_cast<int>(spec.descriptors.size());
    std::vector<FileDescriptor> copies;
    for (const int descriptor : spec.descriptors) {
        const int target = firstExtraDescriptor + static_cast<int>(copies.size());
        const auto& copy = copies.emplace_back(::fcntl(descriptor, F_DUPFD_CLOEXEC, afterTargets));
        ::posix_spawn_file_actions_adddup2(&actions, copy.get(), target);
    }
    ::posix_spawn_file_actions_addclosefrom_np(&actions, afterTargets);
    ::posix_spawn_file_actions_addchdir_np(&actions, spec.directory.c_str());

    // The service blocks and ignores signals that a child must get.
    sigset_t signalSet;
    ::sigemptyset(&signalSet);
    ::posix_spawnattr_setsigmask(&attributes, &signalSet);
    ::sigfillset(&signalSet);
    ::posix_spawnattr_setsigdefault(&attributes, &signalSet);
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
    return ::posix_spawnp(&pid, spec.arguments.front().c_str(), &actions, &attributes,
                          pointersTo(spec.arguments).data(), pointersTo(spec.environment).data());
}

FileDescriptor watchProcess(pid_t pid) {
    return FileDescriptor(static_cast<int>(::syscall(SYS_pidfd_open, pid, 0)));
}

bool carriesMarker(pid_t pid, std::string_view marker) {
    const auto environment = readFile(fmt::format("/proc/{}/environ", pid), 4 * 1024 * 1024);
    return environment && (environment->starts_with(marker) || environment->contains('\0' + std::string(marker)));
}

} // namespace

WaitResult waitForOutput(std::span<pollfd> watched, OutputSink& sink, Deadline deadline, std::stop_token stop) {
    while (true) {
        const auto due = sink.flushDue();
        const auto result = waitFor(watched, std::min(deadline, due), stop);
        if (result != WaitResult::TimedOut || deadline <= due) {
            return result;
        }
        sink.flush();
    }
}

Result<Process> Process::start(const ProcessSpec& spec) {
    const auto& program = spec.arguments.front();
    if (std::ranges::any_of(spec.arguments, [](const std::string& argument) { return argument.contains('\0'); })) {
        return fail(ErrorCode::InvalidInput, "An argument of {} holds a NUL character. Remove it.", program);
    }
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) {
        return fileFailure("start", program);
    }
    FileDescriptor output(ends[0]);
    const FileDescriptor childEnd(ends[1]);
    ::fcntl(output.get(), F_SETFL, O_NONBLOCK);
    pid_t pid = 0;
    const int error = spawnChild(spec, childEnd.get(), pid);
    if (error == E2BIG) {
        return fail(ErrorCode::LimitExceeded, "The command is over the system's limit of 128 KiB. Put it in a file.");
    }
    if (error == ENOENT && isFolder(spec.directory)) {
        return fail(ErrorCode::Unavailable, "{} is not on the service's PATH. Install it.", program);
    }
    if (error != 0) {
        return fileFailure(fmt::format("start {} in", program), spec.directory, error);
    }
    Process process(pid, std::move(output));
    if (!process.m_exit) {
        return fileFailure("watch", program);
    }
    return process;
}

Process::Process(pid_t pid, FileDescriptor output)
    : m_pid(pid), m_exit(watchProcess(pid)), m_output(std::move(output)) {}

Process::Process(Process&& other) noexcept
    : m_pid(std::exchange(other.m_pid, 0)), m_exit(std::move(other.m_exit)), m_output(std::move(other.m_output)),
      m_ended(other.m_ended) {}

Process::~Process() {
    if (m_pid == 0) {
        return;
    }
    // The child is reaped only here, so its id cannot have passed to another group.
    if (!m_ended || lingers()) {
        ::kill(-m_pid, SIGKILL);
    }
    ::waitpid(m_pid, nullptr, 0);
}

CommandExit Process::wait(OutputSink& sink, Deadline deadline, std::stop_token stop) {
    while (!m_ended) {
        std::array watched{pollfd{m_output.get(), POLLIN, 0}, pollfd{m_exit.get(), POLLIN, 0}};
        if (const auto result = waitForOutput(watched, sink, deadline, stop); result != WaitResult::Ready) {
            return {result};
        }
        if (!passOutput(sink)) {
            return {WaitResult::Stopped};
        }
        m_ended = watched[1].revents != 0;
    }
    siginfo_t status{};
    ::waitid(P_PID, static_cast<id_t>(m_pid), &status, WEXITED | WNOWAIT);
    return {WaitResult::Ready, status.si_status + (status.si_code == CLD_EXITED ? 0 : 128)};
}

void Process::discardOutput(std::stop_token stop) {
    struct : OutputSink {
        bool take(std::string_view /*bytes*/) override { return true; }
    } nowhere;
    std::array watched{pollfd{m_output.get(), POLLIN, 0}};
    while (lingers() && waitFor(watched, Deadline::max(), stop) == WaitResult::Ready) {
        passOutput(nowhere);
    }
}

bool Process::passOutput(OutputSink& sink) {
    // As much as a pipe can hold, and no more: a background job may write without end.
    constexpr int readsPerPipeful = 16;
    std::array<char, 64 * 1024> buffer;
    for (int reads = 0; m_output && reads < readsPerPipeful; ++reads) {
        const auto count = ::read(m_output.get(), buffer.data(), buffer.size());
        if (count < 0) {
            break;
        }
        if (count == 0) {
            m_output.reset();
        } else if (!sink.take({buffer.data(), static_cast<std::size_t>(count)})) {
            return false;
        }
    }
    return true;
}

void killMarkedProcesses(std::string_view marker) {
    // A marked process may fork while it is being killed, so look again until none is left.
    constexpr int maxRounds = 20;
    bool found = true;
    for (int round = 0; found && round < maxRounds; ++round) {
        found = false;
        for (const auto& name : namesIn("/proc").value_or(std::vector<std::string>())) {
            pid_t pid = 0;
            std::from_chars(name.data(), name.data() + name.size(), pid);
            if (pid == 0 || pid == ::getpid() || !carriesMarker(pid, marker)) {
                continue;
            }
            // Checked again once it is pinned, in case the id was reused in between.
            if (const auto process = watchProcess(pid); process && carriesMarker(pid, marker)) {
                ::syscall(SYS_pidfd_send_signal, process.get(), SIGKILL, nullptr, 0);
                found = true;
            }
        }
    }
}

Environment serviceEnvironment() {
    Environment entries;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        entries.emplace_back(*entry);
    }
    return entries;
}

} // namespace bazilion
