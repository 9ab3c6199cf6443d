#pragma once

#include "service/sandbox/shell.h"

#include <thread>

namespace bazilion {

/// Commands on this computer, as this user. A background job lives until the turn ends.
class HostShell : public Shell {
public:
    HostShell(Path directory, Environment environment, std::string turnId);
    ~HostShell() override;

    Result<CommandExit> run(const std::string& command, OutputSink& output, Deadline deadline,
                            std::stop_token stop) override;

    /// Kills what the commands of that turn started, under a service that has since died too.
    static void killLeftovers(std::string_view turnId);

private:
    Path m_directory;
    Environment m_environment;
    std::string m_turnId;
    int m_commands = 0;
    std::vector<std::jthread> m_drains; ///< One for each command whose background jobs still hold its output.
};

} // namespace bazilion
