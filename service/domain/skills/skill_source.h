#pragma once

#include "service/platform/confined_folder.h"

#include <functional>

namespace bazilion {

/// One entry of a folder or a zip that holds skills. Folders are not listed.
struct SourceFile {
    FolderEntry entry; ///< Named by its path within the source. A zip may understate its size.
    /// At most that many bytes of it.
    std::function<Result<std::string>(std::size_t maxBytes)> read;
};

/// Leaves out `.git` and what macOS adds. Refuses a zip with an entry that leads out.
Result<std::vector<SourceFile>> filesOfSource(const Path& folderOrZip);

} // namespace bazilion
