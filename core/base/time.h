#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace bazilion {

using Milliseconds = std::chrono::milliseconds;
using Timestamp = std::chrono::sys_time<Milliseconds>;

Timestamp systemNow();

/// `2027-03-28T01:00:00.000Z`
std::string toIsoTime(Timestamp time);
std::optional<Timestamp> parseIsoTime(std::string_view text);

} // namespace bazilion
