#include "service/domain/memory/git_exclusion.h"

#include "core/text/strings.h"
#include "service/domain/teams/teams.h"
#include "service/platform/confined_folder.h"

#include <algorithm>

namespace bazilion::git_exclusion {
namespace {

constexpr auto excludeFile = "info/exclude";

struct Repository {
    ConfinedFolder gitFolder;
    Path memory; ///< Relative to its working tree.

    std::string pattern() const {
        std::string escaped = "/";
        for (const char character : memory.native()) {
            escaped.append(std::string_view("\\*?[").contains(character) ? 1 : 0, '\\') += character;
        }
        return escaped + '/';
    }

    Result<std::string> exclusions() const {
        const auto file = gitFolder.inspect(excludeFile);
        if (!file && file.error().code == ErrorCode::NotFound) {
            return {};
        }
        constexpr std::size_t maxExcludeBytes = 4 * 1024 * 1024;
        auto text = TRY(gitFolder.read(excludeFile, maxExcludeBytes));
        if (text.size() == maxExcludeBytes) {
            return fail(ErrorCode::LimitExceeded, "{} is over 4 MiB. Add {} to it by hand.",
                        (gitFolder.path() / excludeFile).string(), pattern());
        }
        return text;
    }

    bool excludesMemory() const {
        const auto text = decodeTextFile(exclusions().value_or(""));
        return std::ranges::any_of(splitLines(text), [&](std::string_view line) { return trimmed(line) == pattern(); });
    }
};

/// The project's own, or that of a folder above it.
std::optional<Repository> repositoryOf(const Team& team, const Project& project) {
    for (auto tree = project.root; team.linked && tree.has_relative_path(); tree = tree.parent_path()) {
        auto folder =
            ConfinedFolder::open(project.gitFolders.empty() ? tree / ".git" : Path(project.gitFolders.front()));
        if (folder && folder->inspect("HEAD")) {
            return Repository{std::move(*folder), (project.root / project.memoryFolder).lexically_relative(tree)};
        }
    }
    return std::nullopt;
}

} // namespace

Result<MemoryStatus> statusOf(Transaction& tx, const TeamId& params) {
    const auto team = TRY(teams::get(tx, params.team));
    const auto project = TRY(teams::projectOf(tx, team));
    const auto repository = repositoryOf(team, project);
    return MemoryStatus{.folder = project.root / project.memoryFolder,
                        .relocated = project.memoryFolder != Project().memoryFolder,
                        .inGitProject = repository.has_value(),
                        .excluded = repository && repository->excludesMemory()};
}

Result<MemoryStatus> exclude(Transaction& tx, const TeamId& params) {
    const auto team = TRY(teams::get(tx, params.team));
    const auto repository = repositoryOf(team, TRY(teams::projectOf(tx, team)));
    if (!repository) {
        return fail(ErrorCode::InvalidInput,
                    "The Team \"{}\" is not linked to a git project, so its memory is in no commit. Link one first.",
                    team.id);
    }
    if (!repository->excludesMemory()) {
        const auto old = TRY(repository->exclusions());
        TRY(repository->gitFolder.replace(
            excludeFile,
            fmt::format("{}{}{}\n", old, old.empty() || old.ends_with('\n') ? "" : "\n", repository->pattern())));
        tx.publish(event::changed, {Resource::Memory, team.id});
    }
    return statusOf(tx, params);
}

} // namespace bazilion::git_exclusion
