#pragma once

#include "service/platform/files.h"

namespace bazilion {

/// Keeps something at a path for a sandbox to mount read-only, so that a command cannot make a file of that name.
/// Where there is nothing, that is an empty folder, which the last holder removes.
class Placeholder {
public:
    static Result<std::shared_ptr<Placeholder>> hold(const Path& path);

    Placeholder(Path path, FileDescriptor folder) : m_path(std::move(path)), m_folder(std::move(folder)) {}
    ~Placeholder();

private:
    Path m_path;
    FileDescriptor m_folder; ///< With a shared lock: removing a mount point would lift the mount in other sandboxes.
};

} // namespace bazilion
