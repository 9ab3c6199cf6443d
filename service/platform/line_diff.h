#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace bazilion {

struct LineDiff {
    std::string hunks; ///< Unified, with no file header, and with whole lines up to 48 KiB.
    std::int64_t added = 0;
    std::int64_t removed = 0;
    bool isCut = false;
};

/// Empty for binary content.
LineDiff diffLines(std::string_view before, std::string_view after);

} // namespace bazilion
