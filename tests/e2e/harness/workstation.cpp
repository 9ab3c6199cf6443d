#include "tests/e2e/harness/workstation.h"

#include "tests/support/running_service.h"

#include <QStandardPaths>

#include <fmt/ranges.h>

namespace bazilion::testing {

Workstation::Workstation(const std::filesystem::path& homeName)
    : home(scratch / homeName), project(scratch / "demo"), environment(environmentFor(home)) {
    std::filesystem::create_directory(project);
    std::filesystem::create_directory(scratch / "user");
    for (const auto& name : environment.keys()) {
        if (name != "BAZILION_HOME" && !name.endsWith("SAN_OPTIONS") && name != "PATH" && name != "LD_LIBRARY_PATH" &&
            name != "TMPDIR") {
            environment.remove(name);
        }
    }
    environment.insert("HOME", QString::fromStdString(scratch / "user"));
    environment.insert("LANG", "C.UTF-8");
    environment.insert("TERM", "xterm");
    environment.insert("BAZILION_LOCAL_SERVERS", "");
    // No test may reach the Docker engine of whoever runs it.
    environment.insert("DOCKER_HOST", QString::fromStdString("unix://" + (scratch / "no-engine.sock").string()));
}

Workstation::~Workstation() {
    run({"service", "stop"});
}

Launch Workstation::launch(Words arguments, std::string input) const {
    return {builtProgram("bazilion"), std::move(arguments), environment, project, std::move(input)};
}

Finished Workstation::run(Words arguments, std::string input) const {
    return Process(launch(std::move(arguments), std::move(input))).finish();
}

Json Workstation::json(Words arguments, std::string input) const {
    arguments.emplace_back("--json");
    const auto finished = run(arguments, std::move(input));
    if (finished.code != 0) {
        throw std::runtime_error(fmt::format("{}: {}{}", fmt::join(arguments, " "), finished.verdict(), finished.out));
    }
    return finished.json();
}

void Workstation::setUp() const {
    json({"setup", "--provider", "fake", "--url", model.url(), "--folder", "."});
}

void Workstation::useTestEngine() {
    environment.insert("DOCKER_HOST", qEnvironmentVariable("BAZILION_TEST_DOCKER_HOST"));
    environment.insert("BAZILION_BASH_SANDBOX_IMAGE", qEnvironmentVariable("BAZILION_TEST_IMAGE"));
}

Finished Workstation::chat(std::string message) const {
    return run({"agent", "chat", "coder", "--message", std::move(message)});
}

std::filesystem::path Workstation::transcript() const {
    const auto conversations = json({"conversation", "list", "coder"}).at("items");
    return stringAt(*std::ranges::find_if(conversations, [](const Json& each) { return flagAt(each, "active"); }),
                    "path");
}

Json Workstation::awaitItems(const Words& arguments, std::size_t count) const {
    Json items;
    const bool reached = eventually([&] {
        items = json(arguments).at("items");
        return items.size() == count;
    });
    if (!reached) {
        throw std::runtime_error(fmt::format("{} stays at: {}", fmt::join(arguments, " "), toText(items)));
    }
    return items;
}

bool hasTestEngine() {
    return !qEnvironmentVariableIsEmpty("BAZILION_TEST_DOCKER_HOST") &&
           !qEnvironmentVariableIsEmpty("BAZILION_TEST_IMAGE");
}

bool hasBubblewrap() {
    return !QStandardPaths::findExecutable("bwrap").isEmpty();
}

std::filesystem::path peerProgram(std::string_view name) {
    return sourcePath("tests/peers/node_modules/.bin") / name;
}

Launch launchPi(const Workstation& station, const Words& arguments) {
    const Json provider{{"baseUrl", station.model.url()},
                        {"api", "openai-completions"},
                        {"apiKey", "none"},
                        {"models", {{{"id", "m"}, {"contextWindow", 1000000}}}}};
    putFile(station.scratch / "user/.pi/agent/models.json", toText({{"providers", {{"fake", provider}}}}));
    Launch launch{peerProgram("node"), {peerProgram("pi")}, station.environment, station.project};
    launch.arguments.insert(launch.arguments.end(), arguments.begin(), arguments.end());
    launch.environment.insert("PI_OFFLINE", "1");
    launch.environment.insert("PI_SKIP_VERSION_CHECK", "1");
    launch.environment.insert("PI_TELEMETRY", "0");
    return launch;
}

} // namespace bazilion::testing
