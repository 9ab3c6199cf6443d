#pragma once

#include "core/protocol/config.h"
#include "core/protocol/doctor.h"
#include "tests/support/running_service.h"

namespace bazilion::testing {

using Lines = std::vector<std::string>;

/// A request's messages after the system prompt, as lines such as "user: hi", "assistant: [ls]" and "tool: a.txt".
Lines conversationIn(const Json& request);
Lines toolNamesIn(const Json& request);
/// The tools that every sandboxed turn gets, and then `more`.
Lines sandboxedTools(const Lines& more = {});

/// A command for a scripted `bash` call.
Json bashCall(std::string_view command, double timeout = 0);
bool isRunningTool(const ChatBlock& block);

/// A `sleep` command that no other test runs, and whether any process on this machine is still running it.
std::string uniqueSleep();
bool isStillRunning(const std::string& sleepCommand);

std::int64_t peakMemoryKiB(std::int64_t pid);
/// Every byte of every file under the folder.
std::string everythingUnder(const std::filesystem::path& folder);

/// Stops the service and starts it with these variables added.
void restartWith(RunningService& service, const std::vector<std::pair<QString, QString>>& variables);

} // namespace bazilion::testing
