#pragma once

#include "service/platform/files.h"

namespace bazilion {

/// A file that is installed with this program, by its path from the prefix. A build folder has the same layout.
inline Path installedFile(std::string_view fromPrefix) {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path().parent_path() / fromPrefix;
}

} // namespace bazilion
