#include "app/cli/commands/commands.h"
#include "app/cli/terminal/input.h"
#include "core/client/launcher.h"
#include "core/text/strings.h"
#include "core/text/utf8.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <cstring>

namespace bazilion::cli {
namespace {

struct DashboardOptions {
    std::optional<std::string> route;

    static constexpr auto fields() {
        return std::tuple{field("route", &DashboardOptions::route, "The page to open, such as /agents/coder")};
    }
};

/// In a session of its own and with none of our streams, so that it outlives the terminal and holds no pipe open.
Result<pid_t> spawnDesktop(std::optional<std::string> route, const std::string& log) {
    std::string program = serviceProgram().replace_filename("bazilion-desktop");
    const std::array<char*, 3> arguments{program.data(), route ? route->data() : nullptr, nullptr};
    posix_spawn_file_actions_t streams{};
    ::posix_spawn_file_actions_init(&streams);
    ::posix_spawn_file_actions_addopen(&streams, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    ::posix_spawn_file_actions_addopen(&streams, STDOUT_FILENO, log.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_APPEND,
                                       0600);
    ::posix_spawn_file_actions_adddup2(&streams, STDOUT_FILENO, STDERR_FILENO);
    posix_spawnattr_t attributes{};
    ::posix_spawnattr_init(&attributes);
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
    pid_t pid = 0;
    const int error = ::posix_spawn(&pid, program.c_str(), &streams, &attributes, arguments.data(), environ);
    ::posix_spawnattr_destroy(&attributes);
    ::posix_spawn_file_actions_destroy(&streams);
    if (error != 0) {
        return fail(ErrorCode::Unavailable, "{} cannot be run: {}. Build or install it beside this program.", program,
                    std::strerror(error));
    }
    return pid;
}

Result<Exit> openDashboard(Session& session, const DashboardOptions& options) {
    const auto log = TRY(session.connect()).home + "/logs/desktop.log";
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}, qEnvironmentVariableIsEmpty)) {
        return fail(ErrorCode::Unavailable,
                    "There is no display for the app. Chat in the terminal with: bazilion setup");
    }
    auto route = options.route;
    if (route && !route->starts_with('/')) {
        route = fmt::format("/{}", *route);
    }
    const auto pid = TRY(spawnDesktop(route, log));
    // An app that cannot reach its display ends at once. So does one that has raised a window that was already open.
    int status = 0;
    if (waitForExit(pid, std::chrono::seconds(1)) && ::waitpid(pid, &status, 0) == pid && status != 0) {
        const auto output = readText(log, 1024 * 1024).value_or("");
        return fail(ErrorCode::Unavailable, "The app did not start. It said: {}", trimmed(utf8Prefix(output, 2000)));
    }
    return session.report(Empty{}, [](const Empty& /*result*/) {});
}

} // namespace

Command dashboardCommand() {
    return command("dashboard", "Opens the desktop app", openDashboard).positional({"route"});
}

} // namespace bazilion::cli
