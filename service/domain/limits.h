#pragma once

#include "core/base/result.h"

#include <cstdint>

namespace bazilion {

inline constexpr std::size_t previewBytes = 4096;

/// Refuses a message that is empty or over the limit.
Status checkMessage(std::string_view text);

/// Cuts a text for a list or an event, and says whether it did.
bool cutToPreview(std::string& text);

/// A list's `limit` as SQL takes it.
Result<std::int64_t> rowLimit(std::optional<std::int64_t> limit);

/// A conflict when `expected` is given and is not `current`. `what` starts the error, as in "The policy of "demo"".
Status checkRevision(std::string_view what, std::int64_t current, std::optional<std::int64_t> expected);

} // namespace bazilion
