#include "app/cli/views/changes.h"

#include "app/cli/terminal/printable.h"
#include "app/cli/views/graphs.h"
#include "core/text/strings.h"

#include <fmt/ranges.h>

namespace bazilion::cli {

std::string changeSummary(const ChangedFile& file) {
    std::vector<std::string> parts;
    if (file.change != FileChange::Modified) {
        parts.emplace_back(nameOf(file.change));
    }
    if (file.form != FileForm::Text) {
        parts.emplace_back(nameOf(file.form));
    } else if (file.linesAdded + file.linesRemoved > 0) {
        parts.push_back(fmt::format("+{} -{}", file.linesAdded, file.linesRemoved));
    }
    if (file.modes) {
        parts.push_back(*file.modes);
    }
    return parts.empty() ? std::string(nameOf(file.change)) : fmt::format("{}", fmt::join(parts, ", "));
}

void describeCaveats(const Checkpoint& checkpoint, Stream& stream) {
    if (!checkpoint.overlaps.empty()) {
        stream.line(fmt::format("{} worked in the folder at the same time, so any of this may be theirs.",
                                fmt::join(checkpoint.overlaps, ", ")),
                    Style::Warning);
    }
    if (!checkpoint.leftOut.empty()) {
        stream.line(unambiguous(fmt::format("Changed, but ignored or very large, so Undo leaves them out: {}",
                                            fmt::join(checkpoint.leftOut, ", "))),
                    Style::Warning);
    }
}

void describeChanges(const Checkpoint& checkpoint, Stream& stream) {
    for (const auto& file : checkpoint.files) {
        stream.write("    " + replaceAll(unambiguous(file.path), "\n", "\\n"));
        stream.line(fmt::format("  ({})", changeSummary(file)), Style::Dim);
    }
    if (const auto more = checkpoint.fileCount - std::ssize(checkpoint.files); more > 0) {
        stream.line(fmt::format("    … {} more", more), Style::Dim);
    }
    describeCaveats(checkpoint, stream);
}

void describeTurnChanges(const Checkpoint& checkpoint, Stream& stream) {
    if (checkpoint.fileCount == 0) {
        describeCaveats(checkpoint, stream);
        return;
    }
    stream.line(counted(static_cast<std::size_t>(checkpoint.fileCount), "file") + " changed", Style::Accent);
    describeChanges(checkpoint, stream);
    stream.line(fmt::format("    See (or undo) it with: bazilion checkpoint diff {}", checkpoint.id), Style::Dim);
}

} // namespace bazilion::cli
