#include "service/sandbox/host_shell.h"

namespace bazilion {
namespace {

std::string turnMarker(std::string_view turnId) {
    return fmt::format("BAZILION_COMMAND={}/", turnId);
}

} // namespace

HostShell::HostShell(Path directory, Environment environment, std::string turnId)
    : m_directory(std::move(directory)), m_environment(std::move(environment)), m_turnId(std::move(turnId)) {
    std::erase_if(m_environment, [](const std::string& entry) { return entry.starts_with("BAZILION_COMMAND="); });
}

HostShell::~HostShell() {
    if (m_commands > 0) {
        killLeftovers(m_turnId);
    }
}

Result<CommandExit> HostShell::run(const std::string& command, OutputSink& output, Deadline deadline,
                                   std::stop_token stop) {
    const auto marker = fmt::format("{}{}/", turnMarker(m_turnId), ++m_commands);
    ProcessSpec spec{
        .arguments = {"bash", "-c", "--", command}, .environment = m_environment, .directory = m_directory};
    spec.environment.push_back(marker);
    auto process = TRY(Process::start(spec));
    const auto exit = process.wait(output, deadline, stop);
    if (exit.result != WaitResult::Ready) {
        killMarkedProcesses(marker);
    } else if (process.lingers()) {
        m_drains.emplace_back([lingering = std::move(process)](std::stop_token turnEnded) mutable {
            lingering.discardOutput(turnEnded);
        });
    }
    return exit;
}

void HostShell::killLeftovers(std::string_view turnId) {
    killMarkedProcesses(turnMarker(turnId));
}

} // namespace bazilion
