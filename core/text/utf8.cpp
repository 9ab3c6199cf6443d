#include "core/text/utf8.h"

namespace bazilion {
namespace {

constexpr std::size_t maxContinuationBytes = 3;

bool isContinuation(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

/// The length of the well-formed character that starts `bytes` (Unicode, table 3-7), or 0.
std::size_t characterLength(std::string_view bytes) {
    const auto lead = static_cast<unsigned char>(bytes.front());
    if (lead < 0x80) {
        return lead == 0 ? 0 : 1;
    }
    const std::size_t length = lead >= 0xF0 ? 4 : (lead >= 0xE0 ? 3 : 2);
    if (lead < 0xC2 || lead > 0xF4 || bytes.size() < length) {
        return 0;
    }
    for (std::size_t index = 1; index < length; ++index) {
        if (!isContinuation(bytes[index])) {
            return 0;
        }
    }
    const auto second = static_cast<unsigned char>(bytes[1]);
    const bool overlong = (lead == 0xE0 && second < 0xA0) || (lead == 0xF0 && second < 0x90);
    const bool outOfRange = (lead == 0xED && second > 0x9F) || (lead == 0xF4 && second > 0x8F);
    return overlong || outOfRange ? 0 : length;
}

} // namespace

std::string toValidText(std::string_view bytes) {
    std::string text;
    text.reserve(bytes.size());
    std::size_t validFrom = 0;
    for (std::size_t index = 0; index < bytes.size();) {
        if (const auto length = characterLength(bytes.substr(index))) {
            index += length;
            continue;
        }
        text.append(bytes.substr(validFrom, index - validFrom)).append("\uFFFD");
        validFrom = ++index;
    }
    return text.append(bytes.substr(validFrom));
}

std::string_view utf8Prefix(std::string_view text, std::size_t maxBytes) {
    if (text.size() <= maxBytes) {
        return text;
    }
    auto end = maxBytes;
    while (end > 0 && maxBytes - end < maxContinuationBytes && isContinuation(text[end])) {
        --end;
    }
    return text.substr(0, end);
}

std::string_view utf8Suffix(std::string_view text, std::size_t maxBytes) {
    if (text.size() <= maxBytes) {
        return text;
    }
    text.remove_prefix(text.size() - maxBytes);
    for (std::size_t skipped = 0; skipped < maxContinuationBytes && !text.empty() && isContinuation(text[0]);
         ++skipped) {
        text.remove_prefix(1);
    }
    return text;
}

} // namespace bazilion
