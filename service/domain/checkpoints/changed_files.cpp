#include "service/domain/checkpoints/changed_files.h"

#include "core/text/strings.h"
#include "core/text/utf8.h"
#include "service/platform/line_diff.h"

#include <fmt/ranges.h>

namespace bazilion::changed_files {
namespace {

constexpr std::size_t filesInSummary = 12;
constexpr std::size_t maxComparedBytes = 2 * 1024 * 1024;
constexpr std::size_t maxFilesInDiff = 10'000;
constexpr std::size_t maxBytesInDiff = 8 * 1024 * 1024;

ChangedFile headOf(const PathChange& change) {
    const auto& [path, before, after] = change;
    const auto& shown = after.hasContent() || !before.exists() ? after : before;
    ChangedFile file{.path = toValidText(path),
                     .change = !before.exists()  ? FileChange::Added
                               : !after.exists() ? FileChange::Deleted
                                                 : FileChange::Modified,
                     .form = shown.isFolder() ? FileForm::Folder
                             : shown.isLink() ? FileForm::Link
                                              : FileForm::Text};
    if (before.mode != after.mode && (before.mode & S_IFMT) == (after.mode & S_IFMT)) {
        file.modes = fmt::format("{:o} → {:o}", before.mode & ALLPERMS, after.mode & ALLPERMS);
    }
    return file;
}

Status addHunks(ChangedFile& file, const PathChange& change, ContentStore& store) {
    const auto textOf = [&](const PathState& state) {
        return state.hasContent() ? store.get(state.content) : Result<std::string>();
    };
    if (std::max(change.before.bytes, change.after.bytes) > maxComparedBytes) {
        file.form = FileForm::Binary;
        return {};
    }
    const auto before = TRY(textOf(change.before));
    const auto after = TRY(textOf(change.after));
    const auto lines = diffLines(before, after);
    if (before != after && lines.added + lines.removed == 0) {
        file.form = FileForm::Binary;
    }
    file.linesAdded = lines.added;
    file.linesRemoved = lines.removed;
    file.diff = toValidText(lines.hunks);
    file.truncated = lines.isCut;
    return {};
}

} // namespace

std::vector<PathChange> listed(std::span<const PathChange> changes) {
    std::set<std::string_view> parents;
    for (const auto& change : changes) {
        parents.insert(parentOfPath(change.path));
    }
    std::vector<PathChange> shown;
    std::ranges::copy_if(changes, std::back_inserter(shown), [&](const PathChange& change) {
        return (change.before.exists() && change.after.exists()) || !parents.contains(change.path);
    });
    return shown;
}

Result<std::vector<PathChange>> within(std::span<const PathChange> changes, const std::vector<std::string>& paths,
                                       const Path& root) {
    std::vector<bool> chosen(changes.size(), paths.empty());
    for (const auto& typed : paths) {
        const auto wanted = ((root / typed / "").lexically_normal()).native();
        bool isKnown = false;
        for (std::size_t index = 0; index < changes.size(); ++index) {
            if (fmt::format("{}/{}/", root.native(), toValidText(changes[index].path)).starts_with(wanted)) {
                chosen[index] = isKnown = true;
            }
        }
        if (!isKnown || typed.empty()) {
            return fail(ErrorCode::NotFound,
                        "That checkpoint did not change \"{}\". Give a path from the Team's root, as its diff has it.",
                        headline(typed, 200));
        }
    }
    std::vector<PathChange> found;
    for (std::size_t index = 0; index < changes.size(); ++index) {
        if (chosen[index]) {
            found.push_back(changes[index]);
        }
    }
    return found;
}

Status describe(Checkpoint& checkpoint, std::span<const PathChange> changes, ContentStore& store, Detail detail) {
    auto shown = listed(changes);
    checkpoint.fileCount = std::ssize(shown);
    shown.resize(std::min(shown.size(), detail == Detail::Summary ? filesInSummary : maxFilesInDiff));
    checkpoint.files.clear();
    for (std::size_t bytes = 0; const auto& change : shown) {
        auto& file = checkpoint.files.emplace_back(headOf(change));
        file.truncated = bytes > maxBytesInDiff;
        TRY(file.truncated ? Status() : addHunks(file, change, store));
        if (detail == Detail::Summary) {
            file.diff.reset();
            file.truncated = false;
        }
        bytes += file.diff ? file.diff->size() : 0;
    }
    checkpoint.leftOut.resize(std::min(checkpoint.leftOut.size(), filesInSummary));
    return {};
}

std::string someOf(const std::vector<std::string>& paths, std::size_t total) {
    const auto named = std::span(paths).first(std::min(paths.size(), filesInSummary));
    return fmt::format("{}{}", fmt::join(named, ", "),
                       total > named.size() ? fmt::format(" and {} more", total - named.size()) : "");
}

std::string inWords(const Checkpoint& checkpoint) {
    std::vector<std::string> sentences;
    if (const auto count = static_cast<std::size_t>(checkpoint.fileCount); count > 0) {
        std::vector<std::string> paths;
        std::ranges::transform(checkpoint.files, std::back_inserter(paths), &ChangedFile::path);
        sentences.push_back(fmt::format("{} file{} changed: {}.", count, count == 1 ? "" : "s", someOf(paths, count)));
    }
    if (!checkpoint.overlaps.empty()) {
        sentences.push_back(fmt::format("{} worked in the folder at the same time, so any of this may be theirs.",
                                        fmt::join(checkpoint.overlaps, ", ")));
    }
    if (!checkpoint.leftOut.empty()) {
        sentences.push_back(fmt::format("Changed, but ignored or very large, so Undo leaves them out: {}.",
                                        fmt::join(checkpoint.leftOut, ", ")));
    }
    return fmt::format("{}", fmt::join(sentences, " "));
}

} // namespace bazilion::changed_files
