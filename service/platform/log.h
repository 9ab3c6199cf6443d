#pragma once

#include <fmt/format.h>

#include <filesystem>
#include <string>

namespace bazilion {

/// Logs to `service.log` in this folder, rotated at 5 MiB with three older files, and to stderr.
void startLogging(const std::filesystem::path& folder);
/// From now on no log line shows this value.
void hideFromLog(std::string secret);

enum class LogLevel { Info, Warning };
/// Thread-safe. A log holds ids and causes, never the text of a message.
void writeLog(LogLevel level, std::string_view line);

template <class... Args>
void logInfo(fmt::format_string<Args...> line, Args&&... args) {
    writeLog(LogLevel::Info, fmt::format(line, std::forward<Args>(args)...));
}

template <class... Args>
void logWarning(fmt::format_string<Args...> line, Args&&... args) {
    writeLog(LogLevel::Warning, fmt::format(line, std::forward<Args>(args)...));
}

} // namespace bazilion
