#pragma once

#include "core/base/json.h"
#include "core/text/strings.h"

#include <nlohmann/json.hpp>

namespace bazilion {

/// Null when it is no JSON. Half of a surrogate pair, which JavaScript leaves when it cuts a text, becomes U+FFFD.
inline Json parseRpcText(std::string_view text) {
    if (auto parsed = parseJson(withoutBom(text))) {
        return std::move(*parsed);
    }
    constexpr std::size_t escapeLength = 6;
    std::string mended(withoutBom(text));
    const auto isHalf = [&](std::size_t at, std::string_view secondDigits) {
        return at + escapeLength <= mended.size() && asciiLower(mended.substr(at, 3)) == "\\ud" &&
               secondDigits.contains(mended[at + 3]);
    };
    for (auto at = mended.find('\\'); at != std::string::npos; at = mended.find('\\', at + 2)) {
        if (isHalf(at, "89abAB") && isHalf(at + escapeLength, "cdefCDEF")) {
            at += escapeLength;
        } else if (isHalf(at, "89abcdefABCDEF")) {
            mended.replace(at, escapeLength, "\\ufffd");
        }
    }
    return mended == text ? Json() : parseJson(mended).value_or(Json());
}

} // namespace bazilion
