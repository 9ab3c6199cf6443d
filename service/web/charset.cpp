#include "service/web/charset.h"

#include "core/text/strings.h"
#include "core/text/utf8.h"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>

namespace bazilion::web {
namespace {

/// The word after `name=`, in lower case.
std::string labelAfter(std::string_view text, std::string_view name) {
    const auto lower = asciiLower(text);
    const auto found = lower.find(name);
    const auto start = found == std::string::npos ? found : lower.find_first_not_of("= \"'", found + name.size());
    if (start == std::string::npos) {
        return {};
    }
    return lower.substr(start, lower.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-", start) - start);
}

/// Browsers read these labels as larger charsets than `iconv` does, and pages rely on that.
std::string iconvNameOf(const std::string& label) {
    constexpr std::array<std::pair<std::string_view, const char*>, 14> wider{{
        {"iso-8859-1", "CP1252"},
        {"latin1", "CP1252"},
        {"us-ascii", "CP1252"},
        {"iso-8859-9", "CP1254"},
        {"gb2312", "GB18030"},
        {"gbk", "GB18030"},
        {"shift_jis", "CP932"},
        {"shift-jis", "CP932"},
        {"x-sjis", "CP932"},
        {"euc-kr", "CP949"},
        {"ks_c_5601-1987", "CP949"},
        {"big5", "BIG5-HKSCS"},
        {"tis-620", "CP874"},
        {"iso-8859-8-i", "ISO-8859-8"},
    }};
    const auto* found = std::ranges::find(wider, label, [](const auto& pair) { return pair.first; });
    return found == wider.end() ? label : found->second;
}

std::optional<std::string> converted(std::string_view bytes, const std::string& label) {
    auto* converter = label.empty() ? nullptr : ::iconv_open("UTF-8", iconvNameOf(label).c_str());
    if (converter == nullptr || reinterpret_cast<std::intptr_t>(converter) == -1) {
        return std::nullopt;
    }
    std::string text;
    std::array<char, 16 * 1024> buffer;
    auto* input = const_cast<char*>(bytes.begin());
    for (auto left = bytes.size(); left > 0;) {
        auto* output = buffer.data();
        auto room = buffer.size();
        const bool isStuck = ::iconv(converter, &input, &left, &output, &room) == std::size_t(-1) && errno != E2BIG;
        text.append(buffer.data(), output);
        if (isStuck) {
            text += "\uFFFD";
            ++input;
            --left;
        }
    }
    ::iconv_close(converter);
    return toValidText(text);
}

} // namespace

std::string decodePage(std::string_view bytes, std::string_view contentType) {
    if (bytes.starts_with("\xEF\xBB\xBF") || hasUtf16Bom(bytes)) {
        return decodeTextFile(bytes);
    }
    const auto head = bytes.substr(0, 4096);
    const bool isMarkup = trimmed(head).starts_with('<');
    const auto declared = head.starts_with("<?xml") ? labelAfter(head.substr(0, head.find('>')), "encoding") : "";
    for (const auto& label :
         {labelAfter(contentType, "charset"), declared, isMarkup ? labelAfter(head, "charset") : ""}) {
        if (auto text = converted(bytes, label)) {
            return std::move(*text);
        }
    }
    auto text = toValidText(bytes);
    return text == bytes ? text : converted(bytes, "windows-1252").value_or(text);
}

} // namespace bazilion::web
