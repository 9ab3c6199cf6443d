#pragma once

#include "service/sandbox/plan.h"
#include "service/sandbox/shell.h"

namespace bazilion {

/// Each command in fresh namespaces over this computer's read-only system folders. The next sandbox is
/// built while the model thinks. A sandbox dies with the thread that started it, so one thread uses this object.
class BubblewrapShell : public Shell {
public:
    BubblewrapShell(RequestSource requests, Path serviceHome)
        : m_requests(std::move(requests)), m_serviceHome(std::move(serviceHome)) {}

    Result<CommandExit> run(const std::string& command, OutputSink& output, Deadline deadline,
                            std::stop_token stop) override;

    void startNext() override;
    /// Whether Bubblewrap is installed and the mounts can be made.
    Status check() const;

    /// Kills every sandbox of that home. One that was still being built when its service died does not die with it.
    static void killLeftovers(const Path& serviceHome);

    /// The remedy for what Bubblewrap printed when it could not start.
    static std::string_view remedyFor(std::string_view complaint);

private:
    /// A sandbox whose shell waits for its one command.
    struct Waiting {
        SandboxPlan plan;
        FileDescriptor info;
        FileDescriptor commandPipe;
        Process process;
    };

    Result<SandboxPlan> currentPlan() const;
    Result<Waiting> start(SandboxPlan plan) const;

    RequestSource m_requests;
    Path m_serviceHome;
    std::optional<Waiting> m_next;
};

} // namespace bazilion
