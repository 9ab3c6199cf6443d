#include "service/sandbox/sandboxes.h"

#include "core/base/ids.h"
#include "core/text/strings.h"
#include "service/sandbox/bubblewrap_shell.h"
#include "service/sandbox/docker/docker_shell.h"
#include "service/sandbox/docker/endpoint.h"

#include <sys/stat.h>

namespace bazilion {
namespace {

/// Runs a command that makes a file in the workspace that must then be this user's.
/// Returns what went wrong inside, or nothing.
Result<std::optional<std::string>> probe(Shell& shell, const Path& workspace, std::stop_token stop) {
    const auto name = ".bazilion-probe-" + newUuid();
    KeptOutput output(64 * 1024);
    const auto exit = shell.run(": > " + name, output, deadlineAfter(std::chrono::seconds(30)), stop);
    bool isOurs = false;
    if (struct stat status{}; ::lstat((workspace / name).c_str(), &status) == 0) {
        isOurs = status.st_uid == ::geteuid();
        ::unlink((workspace / name).c_str());
    }
    if (const auto ended = TRY(Result<CommandExit>(exit)); ended.result != WaitResult::Ready || ended.code != 0) {
        return output.text.empty() ? "it did not finish" : headline(output.text, 300);
    }
    return isOurs ? std::nullopt : std::optional<std::string>("a file that it made in the workspace is not yours");
}

} // namespace

Sandboxes::Sandboxes(Path serviceHome, HttpClient& http)
    : m_home(std::move(serviceHome)), m_http(http), m_labels{m_home, newUuid()} {}

Result<std::unique_ptr<Shell>> Sandboxes::open(SandboxKind kind, const RequestSource& requests, Preflight preflight,
                                               std::stop_token stop) {
    switch (kind) {
    case SandboxKind::Docker: return openDocker(requests, preflight, stop);
    case SandboxKind::Bubblewrap: return openBubblewrap(requests, preflight, stop);
    case SandboxKind::Off: break;
    }
    return fail(ErrorCode::Denied, "This turn needs a sandbox, and none is named. Set BAZILION_PROTECTED_SANDBOX.");
}

bool Sandboxes::removeLeftovers(std::stop_token stop) {
    const auto engine = docker::Engine::connect(m_http, stop);
    m_swept = engine && docker::removeLeftovers(*engine, m_labels, stop);
    return engine.has_value();
}

Result<docker::Engine> Sandboxes::findEngine(Preflight preflight, std::stop_token stop) {
    const auto socket = TRY(docker::findSocket());
    const auto stamp = fileStamp(socket);
    if (const std::lock_guard lock(m_mutex);
        preflight == Preflight::Usual && m_engine && m_engine->socket == socket && m_socketStamp == stamp) {
        return *m_engine;
    }
    auto engine = TRY(docker::Engine::connect(m_http, stop));
    const std::lock_guard lock(m_mutex);
    m_engine = engine;
    m_socketStamp = stamp;
    return engine;
}

Result<std::unique_ptr<Shell>> Sandboxes::openDocker(const RequestSource& requests, Preflight preflight,
                                                     std::stop_token stop) {
    const auto request = TRY(requests());
    const auto engine = TRY(findEngine(preflight, stop));
    const auto image = TRY(engine.inspect(request.image, stop));
    const auto plan = TRY(planSandbox(request, m_home));
    if (!m_swept) {
        removeLeftovers(stop);
    }
    auto setup = fmt::format("{} {} {}", engine.socket.string(), engine.id, image.id);
    for (const auto& mount : plan.mounts) {
        setup += '\0' + mount.source.string();
    }
    auto shell = std::make_unique<docker::DockerShell>(engine, requests, m_home, m_labels);
    if (!isProven(setup, preflight)) {
        auto probed = probe(*shell, request.workspace, stop);
        if (stop.stop_requested()) {
            // Closing it waits for the engine, and a cancel must not.
            m_disposal.post([unused = std::shared_ptr<Shell>(std::move(shell))](std::stop_token) {});
            return fail(ErrorCode::Cancelled, "Stopped while the sandbox was being checked.");
        }
        if (const auto fault = TRY(std::move(probed))) {
            return fail(ErrorCode::Unavailable,
                        "A test command failed in Docker: {}. Check that the image has bash, and that the engine runs "
                        "on this computer, as root or as you.",
                        *fault);
        }
        setProven(setup);
    }
    return shell;
}

Result<std::unique_ptr<Shell>> Sandboxes::openBubblewrap(const RequestSource& requests, Preflight preflight,
                                                         std::stop_token stop) {
    const auto workspace = TRY(requests()).workspace;
    auto shell = std::make_unique<BubblewrapShell>(requests, m_home);
    if (isProven(workspace, preflight)) {
        TRY(shell->check());
        return shell;
    }
    if (const auto fault = TRY(probe(*shell, workspace, stop))) {
        return fail(ErrorCode::Unavailable, "A test command failed in Bubblewrap: \"{}\". {}",
                    replaceAll(*fault, ". ", "; "), BubblewrapShell::remedyFor(*fault));
    }
    setProven(workspace);
    return shell;
}

bool Sandboxes::isProven(const std::string& setup, Preflight preflight) {
    const std::lock_guard lock(m_mutex);
    return preflight == Preflight::Usual && m_proven.contains(setup);
}

void Sandboxes::setProven(const std::string& setup) {
    constexpr std::size_t maxRemembered = 4096;
    const std::lock_guard lock(m_mutex);
    if (m_proven.size() == maxRemembered) {
        m_proven.clear();
    }
    m_proven.insert(setup);
}

} // namespace bazilion
