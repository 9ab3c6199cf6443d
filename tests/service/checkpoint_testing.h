#pragma once

#include "core/protocol/checkpoints.h"
#include "tests/service/fixtures/service_testing.h"

#include <sys/stat.h>

namespace bazilion::testing {

/// A line for each path beneath the folder, with its type, its mode, and its bytes or target. No link is followed.
inline Lines treeOf(const std::filesystem::path& folder) {
    Lines lines;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        struct stat status{};
        ::lstat(entry.path().c_str(), &status);
        const auto content = S_ISLNK(status.st_mode)   ? std::filesystem::read_symlink(entry).string()
                             : S_ISREG(status.st_mode) ? fileBytes(entry)
                                                       : std::string();
        lines.push_back(fmt::format("{} {:o} {}", entry.path().lexically_relative(folder).string(), status.st_mode,
                                    content.size() > 60 ? std::to_string(std::hash<std::string>()(content)) : content));
    }
    std::ranges::sort(lines);
    return lines;
}

/// The card of a turn that runs this command. It has no id where the turn left none.
inline Checkpoint changeWith(ChatFixture& chat, std::string_view command) {
    chat.runTool("bash", bashCall(command));
    return chat.blocks().back().checkpoint.value_or(Checkpoint());
}

/// As lines such as "modified a.txt".
inline Lines changesIn(const Checkpoint& checkpoint) {
    Lines lines;
    for (const auto& file : checkpoint.files) {
        lines.push_back(fmt::format("{} {}", nameOf(file.change), file.path));
    }
    return lines;
}

} // namespace bazilion::testing
