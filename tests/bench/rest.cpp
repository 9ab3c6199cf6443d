#include "tests/app/stage/process_tree.h"
#include "tests/app/stage/stage.h"
#include "tests/bench/workload.h"

namespace bazilion::testing {
namespace {

/// A new service with 100 Agents and a trigger that is not due, which has answered one question. Returns its id.
std::int64_t restingService(Workstation& station) {
    populate(station, 100);
    station.json({"trigger", "add", "coder", "--cron", "@yearly", "--message", "Look around."});
    station.json({"service", "stop"});
    station.model.then(Script::answer("Paris"));
    timeToReply(station.launch({"agent", "chat", "coder", "--message", "The capital of France?"}), "Paris");
    const auto pid = Caller{station}(rpc::serviceStatus).pid;
    ProcessTree(pid).awaitRest();
    return pid;
}

std::vector<double> restingMemory(Workstation& station) {
    const double ours = statusMiB(restingService(station), "VmRSS");
    const Companion pi(launchPi(station, {"--model", "fake/m", "--mode", "rpc"}));
    ProcessTree(pi.pid()).awaitRest();
    ensureDone(pi.isRunning(), "Pi has ended");
    const double theirs = statusMiB(pi.pid(), "VmRSS");
    return {ours, theirs, ours / theirs};
}

/// How often each thread has gone to sleep, by its id.
std::map<std::string, std::int64_t> sleepsOf(std::int64_t pid) {
    constexpr std::string_view field = "\nvoluntary_ctxt_switches:";
    std::map<std::string, std::int64_t> sleeps;
    for (const auto& thread : std::filesystem::directory_iterator(fmt::format("/proc/{}/task", pid))) {
        if (const auto status = fileBytes(thread.path() / "status"); status.contains(field)) {
            sleeps[thread.path().filename()] = std::stoll(status.substr(status.find(field) + field.size()));
        }
    }
    return sleeps;
}

/// It first waits half as long, for the threads and connections of the turn to end.
double wakeUpsInMinute(Workstation& station, std::chrono::seconds watched) {
    const auto pid = restingService(station);
    std::this_thread::sleep_for(watched / 2);
    auto before = sleepsOf(pid);
    std::this_thread::sleep_for(watched);
    std::int64_t wakeUps = 0;
    for (const auto& [thread, sleeps] : sleepsOf(pid)) {
        wakeUps += sleeps - before[thread];
    }
    return static_cast<double>(wakeUps) * 60 / static_cast<double>(watched.count());
}

double firstRequestKB(Workstation& station) {
    station.model.then(Script::answer("Paris"));
    timeToReply(station.launch({"agent", "chat", "coder", "--message", "The capital of France?"}), "Paris");
    ensureDone(!arrayAt(station.model.request(-1), "tools").empty(), "the request has no tools");
    return static_cast<double>(station.model.requestBytes(-1).size()) / 1000;
}

} // namespace

std::vector<Gauge> restGauges(std::chrono::seconds watched) {
    return {
        {"idle-memory",
         {{"Idle with 100 Agents (MiB resident)"}, {"Pi, idle (MiB resident)"}, {"The ratio of those", 0.30}},
         restingMemory,
         std::filesystem::exists(peerProgram("pi")) ? "" : "Pi"},
        {"wake-ups",
         {{"Wake-ups of the idle service in a minute", 1}},
         [watched](Workstation& station) { return std::vector{wakeUpsInMinute(station, watched)}; },
         "",
         1},
        {"request",
         {{"First request of a lone default Agent (KB)", 11}},
         [](Workstation& station) { return std::vector{firstRequestKB(station)}; },
         "",
         1},
    };
}

} // namespace bazilion::testing
