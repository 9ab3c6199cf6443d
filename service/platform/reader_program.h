#pragma once

#include "core/base/result.h"

#include <chrono>
#include <optional>
#include <stop_token>
#include <vector>

namespace bazilion {

/// Where a reader finds its document.
inline constexpr auto readerInput = "/dev/fd/3";
inline constexpr std::chrono::seconds readerTimeLimit{20};

/// Has a program with no environment read a document that is not trusted, and returns what it prints. Nothing when it
/// fails, prints more than `maxBytes`, runs out of time or is stopped.
Result<std::optional<std::string>> runReader(std::vector<std::string> arguments, std::string_view document,
                                             std::size_t maxBytes, std::stop_token stop);

} // namespace bazilion
