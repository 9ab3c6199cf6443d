#include "tests/app/stage/stage.h"

#include "core/text/strings.h"
#include "tests/app/stage/process_tree.h"

#include <QStandardPaths>

#include <fmt/ranges.h>

namespace bazilion::testing {

void awaitThat(const std::function<bool()>& condition, std::string_view what) {
    if (!eventually(condition)) {
        throw std::runtime_error(fmt::format("Waited in vain for {}", what));
    }
}

Companion::Companion(const Launch& launch) {
    launch.startIn(m_process);
}

Companion::~Companion() {
    m_process.closeWriteChannel();
    m_process.terminate();
    if (isRunning() && !m_process.waitForFinished(10000)) {
        m_process.kill();
        m_process.waitForFinished();
    }
}

int Companion::exitCode() {
    awaitThat([this] { return !isRunning(); }, m_process.program().toStdString() + " to end");
    return m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode() : -1;
}

const std::string& Companion::output() {
    return m_output += m_process.readAllStandardOutput().toStdString();
}

std::string Companion::firstLine() {
    if (!eventually([this] { return output().contains('\n') || !isRunning(); }) || !output().contains('\n')) {
        throw std::runtime_error(
            fmt::format("{} said: {}", m_process.program().toStdString(), m_process.readAllStandardError().data()));
    }
    return m_output.substr(0, m_output.find('\n'));
}

Stage::Stage(const Workstation& station, QSize screen) : environment(station.environment), m_station(station) {
    const auto runtime = station.scratch / "runtime";
    std::filesystem::create_directory(runtime);
    std::filesystem::permissions(runtime, std::filesystem::perms::owner_all);
    environment.insert("XDG_RUNTIME_DIR", QString::fromStdString(runtime));
    environment.insert("QT_QPA_PLATFORM", "xcb");
    // Without an address, D-Bus would launch a bus.
    environment.insert("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    environment.insert("NO_AT_BRIDGE", "1");
    m_programs.push_back(std::make_unique<Companion>(
        launch("Xvfb", {"-displayfd", "1", "-noreset", "-nolisten", "tcp", "-dpi", "96", "-screen", "0",
                        fmt::format("{}x{}x24", screen.width(), screen.height())})));
    environment.insert("DISPLAY", QString::fromStdString(':' + m_programs.back()->firstLine()));
}

Stage::~Stage() {
    m_notifications.reset();
    while (!m_programs.empty()) {
        m_programs.pop_back();
    }
}

std::string Stage::lacks() {
    Words missing{"Xvfb", "openbox", "trayer", "dbus-run-session", "dunst", "xdotool", "wmctrl", "import"};
    std::erase_if(missing, [](const auto& name) { return !QStandardPaths::findExecutable(name.c_str()).isEmpty(); });
    return fmt::format("{}", fmt::join(missing, ", "));
}

void Stage::startWindowManager() {
    m_programs.push_back(std::make_unique<Companion>(launch("openbox", {"--sm-disable", "--startup", "echo ready"})));
    m_programs.back()->firstLine();
}

void Stage::startTray() {
    m_programs.push_back(std::make_unique<Companion>(launch(
        "trayer", {"--edge", "top", "--align", "left", "--widthtype", "pixel", "--width", "80", "--height", "32"})));
    awaitWindow("^panel$");
}

void Stage::startBus() {
    const auto rules = m_station.scratch / "bus.conf";
    putFile(rules, fmt::format("<busconfig><type>session</type><listen>unix:tmpdir={}</listen>"
                               R"(<policy context="default"><allow own="*"/><allow send_destination="*"/>)"
                               R"(<allow receive_sender="*"/></policy></busconfig>)",
                               (m_station.scratch / "runtime").string()));
    // dbus-run-session would leave its bus behind if it were signalled. Its shell outlives the signal, and waits.
    m_programs.push_back(std::make_unique<Companion>(launch(
        "sh",
        {"-c", R"(trap : TERM; dbus-run-session --config-file="$0" -- sh -c 'echo "$DBUS_SESSION_BUS_ADDRESS"; cat')",
         rules})));
    environment.insert("DBUS_SESSION_BUS_ADDRESS", QString::fromStdString(m_programs.back()->firstLine()));
}

Companion& Stage::startNotifications() {
    const auto settings = m_station.scratch / "dunstrc";
    putFile(settings, fmt::format("[global]\nmarkup = full\nstack_duplicates = false\nwidth = 420\n"
                                  "dmenu = /bin/grep -m1 -f {}\n[urgency_normal]\ntimeout = 0\n",
                                  (m_station.scratch / "choice").string()));
    m_notifications = std::make_unique<Companion>(launch("stdbuf", {"-oL", "dunst", "-print", "-config", settings}));
    awaitNotifications(-1);
    return *m_notifications;
}

void Stage::stopNotifications() {
    m_notifications.reset();
}

Launch Stage::launch(const std::filesystem::path& program, Words arguments) const {
    return {program, std::move(arguments), environment, m_station.project};
}

std::string Stage::run(const std::filesystem::path& program, Words arguments) const {
    return std::string(trimmed(Process(launch(program, std::move(arguments))).finish().out));
}

std::string Stage::window(const std::string& title) const {
    return run("xdotool", {"search", "--onlyvisible", "--limit", "1", "--name", title});
}

std::string Stage::awaitWindow(const std::string& title) const {
    std::string id;
    awaitThat([&] { return !(id = window(title)).empty(); }, "a window titled " + title);
    return id;
}

void Stage::closeWindow(const std::string& title) const {
    // As the frame's close button does. Unlike a key, it depends on neither the focus nor the manager's key grabs.
    run("wmctrl", {"-i", "-c", awaitWindow(title)});
    awaitThat([&] { return window(title).empty(); }, "the window to close");
}

void Stage::awaitTrayIcon(const Companion& app) const {
    awaitThat([&] { return ProcessTree(app.pid()).isInTray(); }, "the app to go to the tray");
    awaitThat([&] { return !run("xdotool", {"search", "--onlyvisible", "--class", "bazilion"}).empty(); }, "the icon");
}

/// A negative count waits only for dunst to answer.
void Stage::awaitNotifications(int count) const {
    std::string shown;
    const auto isReached = [&] {
        shown = run("dunstctl", {"count", "displayed"});
        bool isNumber = false;
        const int number = QString::fromStdString(shown).toInt(&isNumber);
        return isNumber && (count < 0 || number == count);
    };
    if (!eventually(isReached)) {
        throw std::runtime_error(fmt::format("Dunst shows {}, not {}: {}", shown, count, m_notifications->output()));
    }
}

void Stage::chooseAction(const std::string& label) const {
    putFile(m_station.scratch / "choice", "^#" + label);
    run("dunstctl", {"context"});
}

Caller::Caller(const Workstation& station) {
    must(open(station.home));
    (*this)(rpc::hello, {.protocolVersion = protocolVersion});
}

} // namespace bazilion::testing
