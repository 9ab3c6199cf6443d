#include "tests/service/service_testing.h"

#include "core/text/strings.h"

#include <QRandomGenerator>

#include <algorithm>

namespace bazilion::testing {

Lines conversationIn(const Json& request) {
    Lines lines;
    for (const Json& message : request["messages"]) {
        auto line = stringAt(message, "role") + ": " + stringAt(message, "content");
        for (const Json& call : arrayAt(message, "tool_calls")) {
            line += "[" + stringAt(call["function"], "name") + "]";
        }
        lines.push_back(line);
    }
    lines.erase(lines.begin());
    return lines;
}

Lines toolNamesIn(const Json& request) {
    Lines names;
    for (const Json& tool : arrayAt(request, "tools")) {
        names.push_back(stringAt(tool["function"], "name"));
    }
    return names;
}

Lines sandboxedTools(const Lines& more) {
    Lines names{"bash",        "memory_write", "memory_search", "memory_read",
                "memory_list", "home_read",    "home_write",    "home_list"};
    names.insert(names.end(), more.begin(), more.end());
    names.insert(names.end(), {"user_md_get", "user_md_write", "deliver_file", "web_fetch"});
    return names;
}

Json bashCall(std::string_view command, double timeout) {
    return timeout > 0 ? Json{{"command", command}, {"timeout", timeout}} : Json{{"command", command}};
}

bool isRunningTool(const ChatBlock& block) {
    return block.tool && block.state == BlockState::Running;
}

std::string uniqueSleep() {
    return fmt::format("sleep 600.{}", QRandomGenerator::system()->generate());
}

bool isStillRunning(const std::string& sleepCommand) {
    const auto commandLine = replaceAll(sleepCommand, " ", {"\0", 1}) + '\0';
    return std::ranges::any_of(std::filesystem::directory_iterator("/proc"),
                               [&](const auto& entry) { return fileBytes(entry.path() / "cmdline") == commandLine; });
}

std::int64_t peakMemoryKiB(std::int64_t pid) {
    const auto status = fileBytes(fmt::format("/proc/{}/status", pid));
    return std::stoll(status.substr(status.find("VmHWM:") + 6));
}

std::string everythingUnder(const std::filesystem::path& folder) {
    std::string bytes;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        bytes += entry.is_regular_file() ? fileBytes(entry.path()) : "";
    }
    return bytes;
}

void restartWith(RunningService& service, const std::vector<std::pair<QString, QString>>& variables) {
    service.stop();
    for (const auto& [name, value] : variables) {
        service.environment.insert(name, value);
    }
    service.start();
}

} // namespace bazilion::testing
