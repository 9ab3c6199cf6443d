#pragma once

#include "core/protocol/decisions.h"
#include "service/store/database.h"

namespace bazilion::attempts {

/// Block records stay. The others go after this long.
inline constexpr std::chrono::days keptFor{30};

Status record(Transaction& tx, const Attempt& attempt);

struct Filter {
    std::string team; ///< That of either end.
    Timestamp since;
    bool deniedOnly = false;
    std::int64_t limit = -1;
};

/// Newest first.
Result<std::vector<Attempt>> list(Transaction& tx, const Filter& filter);

} // namespace bazilion::attempts
