#include "app/cli/commands/commands.h"
#include "app/cli/setup/plan.h"
#include "app/cli/terminal/input.h"
#include "app/cli/terminal/table.h"
#include "core/client/launcher.h"
#include "core/protocol/restart.h"
#include "core/protocol/wire.h"

#include <cstring>

namespace bazilion::cli {
namespace {

struct RpcOptions {
    std::string method;
    std::string params = "{}";

    static constexpr auto fields() {
        return std::tuple{field("method", &RpcOptions::method, "\"service.methods\" lists them all"),
                          defaulted("params", &RpcOptions::params, "A JSON object; - is standard input")};
    }
};

void printService(const ServiceInfo& service) {
    Table()
        .add({"Process", std::to_string(service.pid)})
        .add({"Version", service.version})
        .add({"Home", service.home})
        .add({"Started", localTime(service.startedAt)})
        .print();
}

Result<Exit> startService(Session& session, const Empty& /*options*/) {
    return session.report(TRY(session.connect()), printService);
}

Result<Exit> showService(Session& session, const Empty& /*options*/) {
    return session.report(TRY(session.connectIfRunning()), printService);
}

Result<Exit> stopService(Session& session, const Empty& /*options*/) {
    const auto service = session.connectIfRunning();
    if (!service && service.error().code == ErrorCode::Unavailable) {
        return session.report(Json{{"pid", nullptr}}, [](const Json& /*result*/) { out().line("No service runs."); });
    }
    const auto pid = TRY(service).pid;
    // A service that is already stopping may close the connection without an answer.
    if (const auto reply = session.call(rpc::serviceStop); !reply && session.client.isOpen()) {
        return std::unexpected(reply.error());
    }
    session.client.close();
    if (!waitForExit(pid, std::chrono::seconds(60))) {
        return fail(ErrorCode::Unavailable, "The service has not stopped within a minute. End it with: kill -9 {}",
                    pid);
    }
    return session.report(Json{{"pid", pid}}, [](const Json& /*result*/) { out().line("The service has stopped."); });
}

Result<Exit> restartService(Session& session, const Empty& /*options*/) {
    if (!session.connectIfRunning()) {
        return session.report(TRY(session.connect()),
                              [](const ServiceInfo& /*info*/) { out().line("The service has started."); });
    }
    // The new process gets the old one's environment, not this one.
    TRY(session.call(rpc::hello, helloFromEnvironment()));
    return session.report(TRY(session.call(rpc::serviceRestart)),
                          [](const ServiceInfo& /*old*/) { out().line("The service is restarting."); });
}

Result<Exit> reportLogin(Session& session, const LoginStart& start) {
    auto result = toJson(start);
    result["pid"] = TRY(session.connect()).pid;

    return session.report(result, [&](const Json& /*result*/) {
        out().line(start.enabled ? "The service and the tray start at login." : "Nothing starts at login.");
        for (const auto& file : start.files) {
            out().line("  " + file, Style::Dim);
        }
    });
}

Result<Exit> enableAtLogin(Session& session, const Empty& /*options*/) {
    return reportLogin(session, TRY(enableLogin(session)));
}

Result<Exit> disableAtLogin(Session& session, const Empty& /*options*/) {
    return reportLogin(session, TRY(session.call(rpc::loginDisable)));
}

Result<Exit> serve(Session& /*session*/, const Empty& /*options*/) {
    const auto program = serviceProgram();
    ::execl(program.c_str(), program.c_str(), nullptr);
    return fail(ErrorCode::Unavailable, "{} cannot be run: {}. Build or install it beside this program.",
                program.string(), std::strerror(errno));
}

Result<Exit> callByName(Session& session, const RpcOptions& options) {
    const auto params = parseJson(options.params == "-" ? TRY(readText("-", wire::maxRequestBytes)) : options.params);
    if (!params || !params->is_object()) {
        return fail(ErrorCode::InvalidInput, R"(The params must be a JSON object, such as '{{"agent": "coder"}}'. {})",
                    params ? "" : params.error().message);
    }
    out().json(TRY(session.callRaw(options.method, *params)));
    return Exit::Done;
}

} // namespace

Command serviceCommands() {
    return {
        .name = "service",
        .summary = "Starts and stops the background service",
        .commands = {
            command("start", "Starts the service, unless it runs", startService),
            command("stop", "Interrupts running turns, and returns once the service is gone", stopService),
            command("restart", "Waits until no turn runs, and restarts it as the installed version", restartService),
            command("status", "Shows the service, and fails when none answers", showService),
            command("enable", rpc::loginEnable.summary, enableAtLogin),
            command("disable", rpc::loginDisable.summary, disableAtLogin),
        }};
}

Command serveCommand() {
    return command("serve", "Runs the service in the foreground", serve);
}

Command rpcCommand() {
    return command("rpc", "Calls a method of the protocol and prints its result", callByName)
        .positional({"method", "params"});
}

} // namespace bazilion::cli
