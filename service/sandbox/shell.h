#pragma once

#include "service/platform/process.h"

namespace bazilion {

/// Where one turn's commands run: this computer, or a sandbox. Nothing that a command started outlives this object.
class Shell {
public:
    virtual ~Shell() = default;

    /// Starts to build the sandbox of the next command, unless one waits already. `run` reports what fails here.
    virtual void startNext() {}

    /// Runs it under bash, with no input, and with stdout and stderr together. An error means that it did not run, or
    /// that the sandbox broke; a timeout or a stop has killed it with all its children.
    virtual Result<CommandExit> run(const std::string& command, OutputSink& output, Deadline deadline,
                                    std::stop_token stop) = 0;
};

} // namespace bazilion
