#pragma once

#include "core/base/result.h"

#include <chrono>
#include <filesystem>
#include <map>

namespace bazilion {

/// `baziliond` beside the running program.
std::filesystem::path serviceProgram();

/// Starts a detached service for `home`, unless one answers there, and blocks until it is ready or has said why it
/// cannot start. It gets this process's environment, and these variables. Callable from any thread.
Status ensureService(const std::filesystem::path& home, const std::map<std::string, std::string>& variables = {});

/// Blocks until that process has ended. False when it is still there after `limit`.
bool waitForExit(std::int64_t pid, std::chrono::milliseconds limit);

} // namespace bazilion
