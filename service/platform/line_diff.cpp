#include "service/platform/line_diff.h"

#include <git2/diff.h>
#include <git2/global.h>

#include <mutex>

namespace bazilion {
namespace {

struct DiffCollector {
    LineDiff diff;

    void add(std::string_view prefix, std::string_view line) {
        constexpr std::size_t maxHunkBytes = 48 * 1024;
        line = line.substr(0, line.find_last_not_of("\r\n") + 1);
        diff.isCut = diff.isCut || diff.hunks.size() + line.size() > maxHunkBytes;
        if (!diff.isCut) {
            diff.hunks.append(prefix).append(line).push_back('\n');
        }
    }
};

int collectHunk(const git_diff_delta* /*delta*/, const git_diff_hunk* hunk, void* collector) {
    const std::string_view header(hunk->header, hunk->header_len);
    // After the numbers git quotes a line of the file, cut at any byte, which could be half of a secret.
    static_cast<DiffCollector*>(collector)->add("", header.substr(0, header.find(" @@") + 3));
    return 0;
}

int collectLine(const git_diff_delta* /*delta*/, const git_diff_hunk* /*hunk*/, const git_diff_line* line,
                void* context) {
    auto& collector = *static_cast<DiffCollector*>(context);
    collector.diff.added += line->origin == GIT_DIFF_LINE_ADDITION ? 1 : 0;
    collector.diff.removed += line->origin == GIT_DIFF_LINE_DELETION ? 1 : 0;
    if (std::string_view("+- ").contains(line->origin)) {
        collector.add({&line->origin, 1}, {line->content, line->content_len});
    }
    return 0;
}

} // namespace

LineDiff diffLines(std::string_view before, std::string_view after) {
    static std::once_flag initialised;
    std::call_once(initialised, git_libgit2_init);
    git_diff_options options;
    git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION);
    options.context_lines = 2;
    DiffCollector collector;
    git_diff_buffers(before.data(), before.size(), nullptr, after.data(), after.size(), nullptr, &options, nullptr,
                     nullptr, collectHunk, collectLine, &collector);
    return std::move(collector.diff);
}

} // namespace bazilion
