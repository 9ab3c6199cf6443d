#pragma once

#include "service/platform/files.h"

namespace bazilion {

/// Keeps something at a workspace's `.git` for a sandbox to mount read-only. Where the project has none, that is an
/// empty folder, or a command could make a repository whose hooks the host would run. The last holder removes it.
class GitGuard {
public:
    static Result<std::shared_ptr<GitGuard>> hold(const Path& workspace);

    GitGuard(Path path, FileDescriptor folder) : m_path(std::move(path)), m_folder(std::move(folder)) {}
    ~GitGuard();

private:
    Path m_path;
    FileDescriptor m_folder; ///< With a shared lock: removing a mount point would lift the mount in other sandboxes.
};

} // namespace bazilion
