#include "core/protocol/chat.h"
#include "tests/app/stage/stage.h"
#include "tests/bench/workload.h"

#include <QStandardPaths>

namespace bazilion::testing {
namespace {

constexpr int filesInProject = 50'000;
constexpr int filesInFolder = 20;
constexpr int foldersInPackage = 50;

Launch gitIn(const Workstation& station, Words arguments) {
    return {QStandardPaths::findExecutable("git").toStdString(), std::move(arguments), station.environment,
            station.project};
}

/// From sending the message to the end of a turn that runs `true`.
Elapsed timeOfWritingTurn(Workstation& station, Caller& call) {
    station.model.then(Script::calling("bash", {{"command", "true"}})).then(Script::answer("done"));
    QObject guard;
    std::optional<TurnEnd> end;
    call.on(event::turnEnded, &guard, [&](const TurnEnd& ended) { end = ended; });
    call(rpc::subscribe, {{call(rpc::agentGet, {"coder"}).id}});
    const auto start = BenchClock::now();
    call(rpc::chatSend, {"coder", "go"});
    while (!end) {
        ensureDone(call.pump(std::chrono::minutes(1)), "the service went away");
    }
    const Elapsed elapsed = BenchClock::now() - start;
    ensureDone(end->outcome == TurnOutcome::Completed, "the turn failed");
    return elapsed;
}

void makeLargeProject(Workstation& station, Caller& call) {
    putFile(station.project / ".gitignore", "*.o\n*.log\nbuild/\nnode_modules/\n.env\n");
    for (int file = 0; file < filesInProject; ++file) {
        const int folder = file / filesInFolder;
        // Few different contents, so that git is soon ready. An unchanged file is never read.
        putFile(station.project /
                    fmt::format("package{}/module{}/source{}.txt", folder / foldersInPackage, folder, file),
                fmt::format("content {}\n", file % filesInFolder));
    }
    for (const auto& arguments :
         {Words{"init", "-q"}, Words{"add", "."},
          Words{"-c", "user.name=t", "-c", "user.email=t@example.org", "commit", "-qm", "all"}}) {
        timeToReply(gitIn(station, arguments), "");
    }
    timeOfWritingTurn(station, call);
}

/// The whole turn counts, with its two snapshots, its two model calls and its command.
Elapsed timeOfCheckpoint(Workstation& station) {
    Caller call(station);
    if (!std::filesystem::exists(station.project / ".git")) {
        makeLargeProject(station, call);
    }
    const auto elapsed = timeOfWritingTurn(station, call);
    ensureDone(std::filesystem::file_size(station.home / "checkpoints/demo/contents.db") > filesInProject * 50UL,
               "no snapshot of the project was stored");
    ensureDone(call(rpc::checkpointList, {"coder"}).items.empty(), "the project has changed");
    return elapsed;
}

} // namespace

std::vector<Workload> checkpointWorkloads() {
    const auto status = [](Workstation& station) { return timeToReply(gitIn(station, {"status", "--porcelain"}), ""); };
    return {{"checkpoint",
             "A writing turn in 50,000 unchanged files",
             2,
             timeOfCheckpoint,
             "git status",
             status,
             {},
             QStandardPaths::findExecutable("git").isEmpty() ? "git" : ""}};
}

} // namespace bazilion::testing
