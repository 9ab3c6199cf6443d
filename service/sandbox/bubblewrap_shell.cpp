#include "service/sandbox/bubblewrap_shell.h"

#include "core/base/json.h"
#include "core/client/launcher.h"
#include "service/platform/digest.h"
#include "service/platform/workspace_files.h"

#include <QStandardPaths>

#include <fcntl.h>
#include <nlohmann/json.hpp>
#include <sys/mman.h>

#include <algorithm>

namespace bazilion {
namespace {

using Arguments = std::vector<std::string>;

constexpr auto markerName = "SANDBOX_OF";

std::string markerOf(const Path& serviceHome) {
    return fmt::format("{}={}", markerName, sha256Hex(serviceHome.string()));
}

struct SystemView {
    std::vector<Path> folders;
    Arguments links;
};

/// `/etc` also holds passwords and keys, so only what compilers and runtimes read is taken from it.
bool isToolConfiguration(std::string_view name) {
    static constexpr auto names =
        spellings("alternatives", "passwd", "group", "nsswitch.conf", "hosts", "localtime", "timezone", "os-release",
                  "debian_version", "mime.types", "protocols", "services", "fonts", "terminfo", "perl", "R", "php");
    static constexpr auto prefixes = spellings("ld.so.", "python", "java-");
    return std::ranges::count(names, name) > 0 ||
           std::ranges::any_of(prefixes, [&](std::string_view prefix) { return name.starts_with(prefix); });
}

SystemView viewOfSystem() {
    std::vector<Path> wanted{"/usr",
                             "/bin",
                             "/sbin",
                             "/lib",
                             "/lib32",
                             "/lib64",
                             "/libx32",
                             "/etc/ssl/certs",
                             "/etc/ssl/openssl.cnf",
                             "/etc/maven/m2.conf"};
    for (const auto& name : namesIn("/etc").value_or(std::vector<std::string>())) {
        if (isToolConfiguration(name)) {
            wanted.push_back(Path("/etc") / name);
        }
    }
    SystemView view;
    for (const auto& path : wanted) {
        std::error_code notALink;
        if (const auto target = std::filesystem::read_symlink(path, notALink); !notALink) {
            view.links.insert(view.links.end(), {"--symlink", target, path});
        } else if (!fileStamp(path).empty()) {
            view.folders.push_back(path);
        }
    }
    return view;
}

Arguments argumentsFor(const SandboxPlan& plan, const SystemView& system) {
    Arguments arguments{"bwrap"};
    const auto add = [&](const Arguments& more) { arguments.insert(arguments.end(), more.begin(), more.end()); };
    add({"--unshare-all", "--unshare-user", "--disable-userns", "--die-with-parent", "--new-session"});
    add({"--cap-drop", "ALL", "--hostname", "sandbox", "--info-fd", "3", "--proc", "/proc", "--dev", "/dev"});
    for (const auto* folder : {"/tmp", "/dev/shm"}) {
        add({"--size", std::to_string(sandboxTmpBytes), "--tmpfs", folder});
    }
    add(system.links);
    Arguments sealing; // Comes last, since an empty folder may hold mount points.
    for (const auto& mount : plan.mounts) {
        if (mount.access == Mount::Access::Empty) {
            add({"--tmpfs", mount.target});
            sealing.insert(sealing.end(), {"--remount-ro", mount.target});
        } else {
            add({mount.access == Mount::Access::Writable ? "--bind" : "--ro-bind", mount.source, mount.target});
        }
    }
    add(sealing);
    add({"--remount-ro", "/dev", "--remount-ro", "/", "--chdir", plan.workspace});
    add({"--setenv", "PATH", plan.pathPrefix + "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"});
    add({"--setenv", "HOME", "/tmp", "--setenv", "LANG", "C.UTF-8", "--unsetenv", markerName});
    constexpr auto script =
        R"(ulimit -u {} 2>/dev/null; IFS= read -r -d '' -u 4 command && exec bash -c -- "$command" 4<&-)";
    add({"/bin/bash", "-c", fmt::format(script, sandboxProcessLimit)});
    return arguments;
}

/// The sum of these fields, of that file of each process.
std::int64_t sumOver(const Path& processes, const char* file, std::initializer_list<std::string_view> labels) {
    std::int64_t sum = 0;
    for (const auto& name : namesIn(processes).value_or(std::vector<std::string>())) {
        const bool isProcess = std::isdigit(static_cast<unsigned char>(name.front())) != 0;
        const auto text = isProcess ? readFile(processes / name / file, 65536).value_or("") : "";
        for (const auto label : labels) {
            const auto found = text.find(label);
            sum += found == std::string::npos ? 0 : std::strtoll(text.c_str() + found + label.size(), nullptr, 10);
        }
    }
    return sum;
}

/// The id of the sandbox's first process, which ends last; 0 until Bubblewrap has written it.
std::int64_t firstProcessOf(const FileDescriptor& info) {
    const auto text = readFile(fmt::format("/proc/self/fd/{}", info.get()), 4096).value_or("");
    return integerAt(parseJson(text).value_or(Json()), "child-pid");
}

/// Bubblewrap has no control groups, the kernel's process limit spares root, and none of its limits adds up the memory
/// of several processes. So the service counts, in the sandbox's own `/proc`.
Status checkLimits(std::int64_t firstProcess) {
    // Until Bubblewrap has built the sandbox, its first process still sees this computer's `/proc`.
    const Path first = fmt::format("/proc/{}", firstProcess);
    const auto processes = first / "root/proc";
    std::error_code unreadable;
    if (std::filesystem::equivalent(processes, "/proc", unreadable)) {
        return {};
    }
    // Resident sizes are cheap to read, but count a page once for each process that shares it.
    constexpr auto limitKiB = sandboxMemoryBytes / 1024;
    if (sumOver(processes, "status", {"\nThreads:"}) > sandboxProcessLimit ||
        (sumOver(processes, "status", {"\nRssAnon:", "\nRssShmem:"}) > limitKiB &&
         sumOver(processes, "smaps_rollup", {"\nPss_Anon:", "\nPss_Shmem:"}) > limitKiB)) {
        return fail(ErrorCode::LimitExceeded,
                    "The command was killed: it went over the sandbox's limit of {} processes or {} GiB of memory.",
                    sandboxProcessLimit, sandboxMemoryBytes >> 30U);
    }
    return {};
}

Result<CommandExit> supervise(Process process, const FileDescriptor& info, OutputSink& output, Deadline deadline,
                              std::stop_token stop) {
    constexpr std::chrono::milliseconds checkInterval(200);
    while (true) {
        const auto pause = std::min(deadline, deadlineAfter(checkInterval));
        if (const auto exit = process.wait(output, pause, stop);
            exit.result != WaitResult::TimedOut || pause == deadline) {
            return exit;
        }
        TRY(checkLimits(firstProcessOf(info)));
    }
}

std::unexpected<Error> notInstalled() {
    return fail(ErrorCode::Unavailable, "Bubblewrap is not installed. Install it: sudo apt install bubblewrap");
}

} // namespace

Status BubblewrapShell::check() const {
    TRY(currentPlan());
    return QStandardPaths::findExecutable("bwrap").isEmpty() ? notInstalled() : Status();
}

void BubblewrapShell::startNext() {
    if (m_next) {
        return;
    }
    if (auto plan = currentPlan()) {
        if (auto started = start(std::move(*plan))) {
            m_next.emplace(std::move(*started));
        }
    }
}

Result<CommandExit> BubblewrapShell::run(const std::string& command, OutputSink& output, Deadline deadline,
                                         std::stop_token stop) {
    const auto line = TRY(commandLineFor(command));
    auto plan = TRY(currentPlan());
    auto sandbox = m_next && m_next->plan.sameAs(plan) ? std::move(*m_next) : TRY(start(std::move(plan)));
    m_next.reset();
    writeAll(sandbox.commandPipe.get(), line);
    auto exit = supervise(std::move(sandbox.process), sandbox.info, output, deadline, stop);
    if (!exit || exit->result != WaitResult::Ready) {
        // A killed sandbox takes a moment to end, and its plan must guard `.git` until then.
        waitForExit(firstProcessOf(sandbox.info), std::chrono::milliseconds(500));
    }
    return exit;
}

Result<SandboxPlan> BubblewrapShell::currentPlan() const {
    return planSandbox(TRY(m_requests()), m_serviceHome, viewOfSystem().folders);
}

Result<BubblewrapShell::Waiting> BubblewrapShell::start(SandboxPlan plan) const {
    FileDescriptor info(::memfd_create("bubblewrap-info", MFD_CLOEXEC));
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) {
        return fileFailure("start", "bwrap");
    }
    const FileDescriptor childEnd(ends[0]);
    FileDescriptor commandPipe(ends[1]);
    // No other environment: Bubblewrap's own first process can be read from inside.
    auto started = Process::start({.arguments = argumentsFor(plan, viewOfSystem()),
                                   .environment = {markerOf(m_serviceHome)},
                                   .descriptors = {info.get(), childEnd.get()}});
    if (!started && started.error().code == ErrorCode::Unavailable) {
        return notInstalled();
    }
    auto process = TRY(std::move(started));
    return Waiting{std::move(plan), std::move(info), std::move(commandPipe), std::move(process)};
}

void BubblewrapShell::killLeftovers(const Path& serviceHome) {
    killMarkedProcesses(markerOf(serviceHome));
}

std::string_view BubblewrapShell::remedyFor(std::string_view complaint) {
    if (complaint.contains("Unknown option")) {
        return "Install Bubblewrap 0.8 or later.";
    }
    if (complaint.contains("namespace") || complaint.contains("uid map") || complaint.contains("RTM_NEWADDR")) {
        return "This system forbids user namespaces. On Ubuntu 24.04, give /usr/bin/bwrap an AppArmor profile that "
               "allows \"userns\"; elsewhere, set the sysctls kernel.unprivileged_userns_clone and "
               "user.max_user_namespaces above 0. Or choose Docker.";
    }
    return "Check that you can write to the Team's folder, and the Team's toolchains. Or choose Docker.";
}

} // namespace bazilion
