#include "service/sandbox/plan.h"

#include "service/sandbox/toolchains.h"

#include <sys/stat.h>

#include <algorithm>

namespace bazilion {
namespace {

using Access = Mount::Access;

Result<Mount> bindMount(Access access, const Path& source, const Path& target) {
    struct stat status{};
    if (::lstat(source.c_str(), &status) != 0) {
        return fileFailure("mount", source);
    }
    if (realPath(source) != source || !(S_ISDIR(status.st_mode) || S_ISREG(status.st_mode))) {
        return fail(ErrorCode::Denied,
                    "{} is a symbolic link or a special file, so the sandbox cannot protect it. Replace it by a real "
                    "folder, or remove it.",
                    source.string());
    }
    return Mount{access, target, source, fmt::format("{}:{}", status.st_dev, status.st_ino)};
}

Status addWorkspace(SandboxPlan& plan, const SandboxRequest& request) {
    const auto& root = request.workspace;
    plan.mounts.push_back(TRY(bindMount(Access::Writable, root, root)));
    const auto protect = [&](const Path& path) -> Status {
        plan.placeholders.push_back(TRY(Placeholder::hold(path)));
        plan.mounts.push_back(TRY(bindMount(Access::ReadOnly, path, path)));
        return {};
    };
    // Else a command could make a repository, with hooks and settings that the host's git would obey: one in `.git`,
    // or, where that holds none, a bare one in the root itself.
    TRY(protect(root / ".git"));
    if (isFolder(root / ".git") && fileStamp(root / ".git/HEAD").empty()) {
        TRY(protect(root / "HEAD"));
    }
    const auto memory = root / request.memoryFolder;
    if (::mkdir(memory.c_str(), 0777) != 0 && errno != EEXIST) {
        return fileFailure("make the mount point", memory);
    }
    plan.mounts.push_back(TRY(bindMount(Access::ReadOnly, memory, memory)));
    for (const Path folder : request.gitFolders) {
        if (isFolder(folder)) {
            plan.mounts.push_back(TRY(bindMount(Access::ReadOnly, folder, folder)));
        }
    }
    return {};
}

Status addToolchains(SandboxPlan& plan, const SandboxRequest& request, const Path& serviceHome) {
    for (const auto& stored : request.toolchains) {
        const auto toolchain = TRY(validToolchain(stored, request.workspace, serviceHome));
        const Path folder = toolchain.folder;
        plan.mounts.push_back(TRY(bindMount(Access::ReadOnly, realPath(folder).value_or(folder), folder)));
        for (const auto& entry : toolchain.path) {
            plan.pathPrefix += entry + ':';
        }
    }
    return {};
}

void hideServiceHome(SandboxPlan& plan, const Path& serviceHome) {
    for (const auto& mount : std::vector(plan.mounts)) {
        if (mount.access != Access::Empty && isWithin(serviceHome, mount.source)) {
            plan.mounts.push_back({Access::Empty, mount.target / serviceHome.lexically_relative(mount.source)});
        }
    }
}

/// A command could rename a folder above a protected one, and the next sandbox would find it unprotected under the
/// new name. A mount point cannot be renamed, so each folder on the way becomes one.
Status pinFoldersAboveMounts(SandboxPlan& plan) {
    for (const auto& mount : std::vector(plan.mounts)) {
        for (auto folder = mount.target.parent_path(); isWithin(folder, plan.workspace);
             folder = folder.parent_path()) {
            const bool isCovered = std::ranges::any_of(plan.mounts, [&](const Mount& other) {
                return other.target == folder || (other.access != Access::Writable && isWithin(folder, other.target) &&
                                                  isWithin(other.target, plan.workspace));
            });
            if (!isCovered) {
                plan.mounts.push_back(TRY(bindMount(Access::Writable, folder, folder)));
            }
        }
    }
    return {};
}

} // namespace

Result<std::string> commandLineFor(const std::string& command) {
    constexpr std::size_t maxArgumentBytes = 128 * 1024 - 1;
    if (command.contains('\0') || command.size() > maxArgumentBytes) {
        return fail(ErrorCode::InvalidInput, "The command holds a NUL character or is over 128 KiB. Split it up.");
    }
    return command + '\0';
}

Result<SandboxPlan> planSandbox(const SandboxRequest& request, const Path& serviceHome,
                                const std::vector<Path>& systemFolders) {
    SandboxPlan plan{.workspace = request.workspace, .image = request.image};
    for (const auto& folder : systemFolders) {
        plan.mounts.push_back({Access::ReadOnly, folder, folder});
    }
    TRY(addWorkspace(plan, request));
    TRY(addToolchains(plan, request, serviceHome));
    if (request.inputs.empty()) {
        plan.mounts.push_back({Access::Empty, "/inputs"});
    } else {
        TRY(makeFolder(request.inputs));
        plan.mounts.push_back(TRY(bindMount(Access::ReadOnly, request.inputs, "/inputs")));
    }
    plan.mounts.push_back({Access::Empty, "/skills"});
    for (const auto& [name, folder] : request.skills) {
        if (isFolder(folder)) {
            plan.mounts.push_back(TRY(bindMount(Access::ReadOnly, folder, Path("/skills") / name)));
        }
    }
    hideServiceHome(plan, serviceHome);
    TRY(pinFoldersAboveMounts(plan));
    std::ranges::stable_sort(plan.mounts, {}, &Mount::target);
    const auto repeats = std::ranges::unique(plan.mounts);
    plan.mounts.erase(repeats.begin(), repeats.end());
    return plan;
}

} // namespace bazilion
