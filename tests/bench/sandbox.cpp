#include "tests/bench/workload.h"

#include <QStandardPaths>

namespace bazilion::testing {
namespace {

constexpr Milliseconds thinkingTime(500);

/// From the model sending the call to the next request arriving.
Measurement sandboxedTrue(const std::string& sandbox) {
    return [=](Workstation& station) {
        station.useTestEngine();
        station.environment.insert("BAZILION_BASH_SANDBOX", QString::fromStdString(sandbox));
        if (station.run({"service", "start"}).code != 0) {
            station.json({"service", "stop"});
        }
        station.json({"conversation", "new", "coder"});
        const auto marks = std::make_shared<std::array<std::atomic<BenchClock::time_point>, 2>>();
        station.model.otherwise([marks](const std::string& body) {
            const bool hasResult = body.contains("\"tool_call_id\"");
            if (!hasResult) {
                std::this_thread::sleep_for(thinkingTime);
            }
            marks->at(hasResult ? 1 : 0) = BenchClock::now();
            return hasResult ? Script::answer("Done") : Script::calling("bash", {{"command", "true"}});
        });
        timeToReply(station.launch({"agent", "chat", "coder", "--message", "Run true."}), "Done");
        const auto chat = station.json({"conversation", "show", "coder"});
        const auto& call = chat.at("blocks").at(1);
        ensureDone(stringAt(chat, "sandbox") == sandbox && call.contains("tool") && stringAt(call, "state") == "done",
                   toText(chat));
        return Elapsed(marks->back().load() - marks->front().load());
    };
}

Elapsed dockerRunTrue(Workstation& station) {
    station.useTestEngine();
    const auto image = station.environment.value("BAZILION_BASH_SANDBOX_IMAGE").toStdString();
    return timeToReply(
        {"docker", {"run", "--rm", "--pull", "never", "--network", "none", image, "true"}, station.environment}, "");
}

} // namespace

std::vector<Workload> sandboxWorkloads() {
    const bool hasDocker = hasTestEngine() && !QStandardPaths::findExecutable("docker").isEmpty();
    const std::string lacksDocker = hasDocker ? "" : "Docker";
    return {
        {"docker", "A sandboxed true, Docker", 0.30, sandboxedTrue("docker"), "docker run", dockerRunTrue, nullptr,
         lacksDocker},
        {"bubblewrap", "A sandboxed true, Bubblewrap", 0.05, sandboxedTrue("bubblewrap"), "docker run", dockerRunTrue,
         nullptr, QStandardPaths::findExecutable("bwrap").isEmpty() ? "Bubblewrap" : lacksDocker},
    };
}

} // namespace bazilion::testing
