#pragma once

#include "service/platform/files.h"

namespace bazilion {

/// The first `maxBytes` of a regular file beneath `root`, a real path. A sandboxed command may have planted anything
/// there, so a link that leads out, a pipe and a device are all refused. `path` may be absolute, and may not lead into
/// the service's home, which a linked project can contain.
Result<std::string> readInWorkspace(const Path& root, const Path& serviceHome, const Path& path, std::size_t maxBytes);

/// The names in a folder, sorted.
Result<std::vector<std::string>> namesIn(const Path& folder);

/// The entry of `folder` that has this name, or else one that differs from it in letter case alone.
std::optional<std::string> findIgnoringCase(const Path& folder, std::string_view name);

} // namespace bazilion
