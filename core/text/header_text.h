#pragma once

#include <algorithm>
#include <string_view>

// What may stand in an HTTP header without ending it or starting another.
namespace bazilion {

inline bool isHeaderValue(std::string_view text) {
    return std::ranges::all_of(text, [](char character) { return character >= ' ' && character <= '~'; });
}

inline bool isHeaderName(std::string_view text) {
    return !text.empty() && isHeaderValue(text) && text.find_first_of(" \"(),/:;<=>?@[\\]{}") == std::string_view::npos;
}

} // namespace bazilion
