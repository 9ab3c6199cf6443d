#include "tests/app/stage/process_tree.h"
#include "tests/app/stage/stage.h"
#include "tests/bench/window_watch.h"

namespace bazilion::testing {
namespace {

/// A longer wait for an answer is one that a person notices.
constexpr Milliseconds noticeableStall(100);

Measurement startToUsable(std::string_view program, std::string_view title) {
    return [=](Workstation& station) {
        const Stage stage(station);
        WindowWatch watch(stage.environment.value("DISPLAY").toStdString());
        const auto start = BenchClock::now();
        const Companion app(stage.launch(builtProgram(program)));
        return Elapsed(watch.awaitUsable(title, noticeableStall) - start);
    };
}

double memoryInTray(Workstation& station, bool afterChat) {
    Stage stage(station);
    stage.startBus();
    stage.startWindowManager();
    stage.startTray();
    const Companion app(stage.app({afterChat ? "/agents/coder" : "--tray"}));
    const ProcessTree tree(app.pid());
    if (afterChat) {
        awaitThat([&] { return tree.hasWebEngine(); }, "the chat");
        tree.awaitRest();
        stage.closeWindow(" Bazilion$");
    }
    stage.awaitTrayIcon(app);
    tree.awaitRest();
    ensureDone(app.isRunning() && stage.window(" Bazilion$").empty(), "the app is not in the tray");
    ensureDone(!tree.hasWebEngine(), "a WebEngine process is left");
    return tree.pssMiB();
}

} // namespace

std::vector<Workload> desktopWorkloads() {
    return {{"window", "Desktop: start to a usable window", 4, startToUsable("bazilion-desktop", "coder"),
             "Empty window", startToUsable("bazilion-empty-window", "QWebEngineView"), nullptr, Stage::lacks()}};
}

std::vector<Gauge> desktopGauges() {
    return {
        {"tray",
         {{"Desktop in the tray, started with --tray (MiB of PSS)", 80}},
         [](Workstation& station) { return std::vector{memoryInTray(station, false)}; },
         Stage::lacks(),
         3},
        {"tray-closed",
         {{"Desktop in the tray, after closing a chat (MiB of PSS)", 80}},
         [](Workstation& station) { return std::vector{memoryInTray(station, true)}; },
         Stage::lacks(),
         3},
    };
}

std::string graphTimes() {
    const Workstation station;
    const Stage stage(station);
    const auto finished = Process(stage.launch(builtProgram("bazilion-graph-bench"))).finish();
    ensureDone(finished.code == 0, finished.verdict());
    return finished.out;
}

} // namespace bazilion::testing
