#pragma once

#include "service/platform/files.h"
#include "service/platform/wakeup.h"

#include <functional>
#include <vector>

namespace bazilion {

/// `NAME=value` entries.
using Environment = std::vector<std::string>;

struct ProcessSpec {
    std::vector<std::string> arguments; ///< The first is looked up on the service's PATH.
    Environment environment;
    Path directory = "/";
    std::vector<int> descriptors; ///< The child gets these as 3, 4 and so on.
};

/// Receives what a command prints, on the waiting thread.
class OutputSink {
public:
    virtual ~OutputSink() = default;

    /// False ends the command.
    virtual bool take(std::string_view bytes) = 0;
    /// When `flush` is next due, if at all.
    virtual Deadline flushDue() const { return Deadline::max(); }
    virtual void flush() {}
};

/// Keeps what a command prints, and ends one that prints more than `maxBytes`.
struct KeptOutput : OutputSink {
    explicit KeptOutput(std::size_t most) : maxBytes(most) {}
    bool take(std::string_view bytes) override { return text.append(bytes).size() <= maxBytes; }

    std::size_t maxBytes;
    std::string text;
};

struct CommandExit {
    WaitResult result = WaitResult::Ready; ///< Ready: it ended by itself.
    int code = 0;                          ///< As a shell gives it: 128 + n after signal n.
};

/// `waitFor`, which also flushes the sink when that is due.
WaitResult waitForOutput(std::span<pollfd> watched, OutputSink& sink, Deadline deadline, std::stop_token stop);

/// A child in a session of its own, with no input, and with stdout and stderr on one pipe.
class Process {
public:
    static Result<Process> start(const ProcessSpec& spec);
    Process(Process&& other) noexcept;
    Process& operator=(Process&&) = delete;
    /// Kills the child's process group, unless the child has ended and nothing holds its output.
    ~Process();

    /// Returns when the child itself ends, even while its background jobs go on.
    CommandExit wait(OutputSink& sink, Deadline deadline, std::stop_token stop);
    /// A background job still holds the output pipe.
    bool lingers() const { return static_cast<bool>(m_output); }
    /// Reads on until they let go of it, or they would block once it is full.
    void discardOutput(std::stop_token stop);

private:
    Process(pid_t pid, FileDescriptor output);
    bool passOutput(OutputSink& sink);

    pid_t m_pid;
    FileDescriptor m_exit;
    FileDescriptor m_output;
    bool m_ended = false;
};

/// Kills this user's processes whose environment has an entry that starts with `marker`. That finds children which
/// left their process group, and those of a service that was killed.
void killMarkedProcesses(std::string_view marker);

Environment serviceEnvironment();

} // namespace bazilion
