#pragma once

#include "service/sandbox/plan.h"
#include "service/sandbox/shell.h"

namespace bazilion {

/// Each command in fresh namespaces over this computer's read-only system folders.
class BubblewrapShell : public Shell {
public:
    BubblewrapShell(RequestSource requests, Path serviceHome)
        : m_requests(std::move(requests)), m_serviceHome(std::move(serviceHome)) {}

    Result<CommandExit> run(const std::string& command, OutputSink& output, Deadline deadline,
                            std::stop_token stop) override;

    /// The remedy for what Bubblewrap printed when it could not start.
    static std::string_view remedyFor(std::string_view complaint);

private:
    RequestSource m_requests;
    Path m_serviceHome;
    std::vector<std::shared_ptr<Placeholder>>
        m_placeholders; ///< Held between commands, so that they do not come and go.
};

} // namespace bazilion
