#pragma once

#include "core/client/client.h"
#include "tests/e2e/harness/workstation.h"

#include <QSize>

namespace bazilion::testing {

/// A program that runs beside a test, with its standard input open. It is asked to end with this object.
class Companion {
public:
    explicit Companion(const Launch& launch);
    ~Companion();

    std::int64_t pid() const { return m_process.processId(); }
    bool isRunning() const { return m_process.state() != QProcess::NotRunning; }
    /// Waits for its end. -1 after a signal.
    int exitCode();
    /// Its standard output so far.
    const std::string& output();
    std::string firstLine();

private:
    QProcess m_process;
    std::string m_output;
};

/// A desktop session of a workstation's own: an X server, and on request a window manager, a tray, a session bus and a
/// notification daemon. Its functions throw when they wait in vain.
class Stage {
public:
    explicit Stage(const Workstation& station, QSize screen = {1400, 1000});
    ~Stage();

    /// The programs that it needs and this machine lacks.
    static std::string lacks();

    void startWindowManager();
    void startTray();
    /// The bus starts no service by itself.
    void startBus();
    /// Dunst, which prints each notification that it takes.
    Companion& startNotifications();
    void stopNotifications();

    Launch launch(const std::filesystem::path& program, Words arguments = {}) const;
    /// Returns the output, trimmed.
    std::string run(const std::filesystem::path& program, Words arguments) const;
    Launch app(Words arguments = {}) const { return launch(builtProgram("bazilion-desktop"), std::move(arguments)); }

    /// The id of a visible window whose title matches this regular expression, or nothing.
    std::string window(const std::string& title) const;
    std::string awaitWindow(const std::string& title) const;
    /// Through the window manager, as a person does.
    void closeWindow(const std::string& title) const;

    /// Waits until the app runs as `--tray` and its icon is in the panel.
    void awaitTrayIcon(const Companion& app) const;

    void awaitNotifications(int count) const;
    /// Picks the first action whose label starts like this in dunst's menu.
    void chooseAction(const std::string& label) const;

    QProcessEnvironment environment;

private:
    const Workstation& m_station;
    std::vector<std::unique_ptr<Companion>> m_programs;
    std::unique_ptr<Companion> m_notifications;
};

/// A client of a workstation's running service, whose calls throw when they fail.
class Caller : public Client {
public:
    explicit Caller(const Workstation& station);

    template <class Params, class Reply>
    Reply operator()(const Method<Params, Reply>& method, const std::type_identity_t<Params>& params = {}) {
        return must(await(method, params));
    }
};

void awaitThat(const std::function<bool()>& condition, std::string_view what);

} // namespace bazilion::testing
