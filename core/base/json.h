#pragma once

#include "core/base/result.h"

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <string>
#include <string_view>

namespace bazilion {

using Json = nlohmann::json;

inline constexpr int maxJsonDepth = 128;

/// Refuses nesting beyond `maxJsonDepth`, which would overflow the stack when the value is copied or written.
Result<Json> parseJson(std::string_view text);

/// One line. Bytes that are not UTF-8 become U+FFFD.
std::string toText(const Json& value);

// Lenient readers for JSON that others wrote: a missing or mistyped member reads as null, "", 0 or false.
const Json& memberOf(const Json& object, std::string_view name);
const std::string& stringAt(const Json& object, std::string_view name);
std::int64_t integerAt(const Json& object, std::string_view name);
bool flagAt(const Json& object, std::string_view name);
const Json& arrayAt(const Json& object, std::string_view name);

} // namespace bazilion
