#pragma once

#include <string>
#include <string_view>

namespace bazilion {

/// Any bytes as UTF-8 that every provider accepts: NUL and each byte outside a character become U+FFFD.
std::string toValidText(std::string_view bytes);

/// The longest start or end of `text` within `maxBytes` that splits no character.
std::string_view utf8Prefix(std::string_view text, std::size_t maxBytes);
std::string_view utf8Suffix(std::string_view text, std::size_t maxBytes);

} // namespace bazilion
