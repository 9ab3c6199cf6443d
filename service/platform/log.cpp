#include "service/platform/log.h"

#include "core/text/redactor.h"
#include "core/text/strings.h"

#include <fcntl.h>
#include <spdlog/logger.h>
#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/sinks/stdout_sinks.h>

#include <mutex>

namespace bazilion {
namespace {

struct Log {
    std::mutex mutex;
    Redactor redactor;
    spdlog::logger logger{"service", std::make_shared<spdlog::sinks::stderr_sink_mt>()};
};

Log& theLog() {
    static Log log;
    return log;
}

} // namespace

void startLogging(const std::filesystem::path& folder) {
    constexpr std::size_t maxFileBytes = 5 * 1024 * 1024;
    constexpr std::size_t olderFiles = 3;
    spdlog::file_event_handlers handlers;
    handlers.after_open = [](const std::string& /*name*/, std::FILE* file) {
        ::fcntl(::fileno(file), F_SETFD, FD_CLOEXEC);
    };
    auto& logger = theLog().logger;
    try {
        logger.sinks().push_back(std::make_shared<spdlog::sinks::rotating_file_sink_mt>(
            folder / "service.log", maxFileBytes, olderFiles, false, handlers));
    } catch (const spdlog::spdlog_ex& error) {
        logWarning("The service runs without a log file: {}", error.what());
    }
    logger.set_pattern("%Y-%m-%dT%H:%M:%S.%e%z %l %v");
    logger.flush_on(spdlog::level::info);
}

void hideFromLog(std::string secret) {
    const std::lock_guard lock(theLog().mutex);
    theLog().redactor.add(std::move(secret));
}

void writeLog(LogLevel level, std::string_view line) {
    auto& log = theLog();
    const std::lock_guard lock(log.mutex);
    log.logger.log(level == LogLevel::Info ? spdlog::level::info : spdlog::level::warn,
                   replaceAll(log.redactor.apply(line), "\n", "\\n"));
}

} // namespace bazilion
