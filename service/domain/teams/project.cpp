#include "service/domain/teams/project.h"

#include "core/text/strings.h"
#include "service/platform/workspace_files.h"

#include <algorithm>

namespace bazilion {
namespace {

bool canHoldTeamMemory(const Path& folder) {
    std::error_code ignored;
    const auto status = std::filesystem::symlink_status(folder, ignored);
    if (!std::filesystem::exists(status)) {
        return true;
    }
    const auto isNoteOrHidden = [&](const std::string& name) {
        return name.starts_with('.') || asciiLower(name).ends_with(".md") || canHoldTeamMemory(folder / name);
    };
    const auto names = namesIn(folder);
    return std::filesystem::is_directory(status) && names && std::ranges::all_of(*names, isNoteOrHidden);
}

/// The git folder that a one-line file points to, relative to that file.
std::optional<Path> gitFolderNamedIn(const Path& file, std::string_view prefix) {
    const auto text = readFile(file, 4096).value_or("");
    if (text.empty() || !text.starts_with(prefix)) {
        return std::nullopt;
    }
    const auto folder = realPath(file.parent_path() / trimmed(std::string_view(text).substr(prefix.size())));
    return folder && !fileStamp(*folder / "HEAD").empty() ? folder : std::nullopt;
}

} // namespace

Result<Project> inspectProject(const Home& home, const Path& folder) {
    if (!folder.is_absolute() || folder.native().contains('\0')) {
        return fail(ErrorCode::InvalidInput, "\"{}\" is not an absolute path. Give the folder's whole path.",
                    headline(folder.native(), 200));
    }
    const auto root = realPath(folder);
    if (!root || !isFolder(*root)) {
        return root ? fail(ErrorCode::InvalidInput, "{} is not a folder. Choose an existing folder, or make it first.",
                           folder.string())
                    : fail(ErrorCode::InvalidInput, "{} does not exist. Choose an existing folder, or make it first.",
                           folder.string());
    }
    if (isWithin(*root, home.root) || *root == "/") {
        return fail(ErrorCode::InvalidInput, "{} is {}. Choose a project's folder.", root->string(),
                    *root == "/" ? "the whole computer" : "part of Bazilion's own home");
    }
    Project project{.root = *root};
    if (!canHoldTeamMemory(*root / project.memoryFolder)) {
        project.memoryFolder = ".team-memory";
    }
    if (const auto own = gitFolderNamedIn(*root / ".git", "gitdir:")) {
        const auto common = gitFolderNamedIn(*own / "commondir", "").value_or(*own);
        project.gitFolders.push_back(common);
        if (!isWithin(*own, common)) {
            project.gitFolders.push_back(*own);
        }
    }
    return project;
}

} // namespace bazilion
