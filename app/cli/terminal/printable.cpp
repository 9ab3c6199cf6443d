#include "app/cli/terminal/printable.h"

#include "core/text/strings.h"
#include "core/text/utf8.h"

#include <QChar>

#include <algorithm>
#include <bit>
#include <cwchar>

namespace bazilion::cli {
namespace {

/// Calls `visit(code, bytes)` for each character of valid UTF-8.
template <class Visitor>
void forEachCharacter(std::string_view text, Visitor visit) {
    while (!text.empty()) {
        const auto lead = static_cast<unsigned char>(text.front());
        const auto ones = static_cast<unsigned>(std::countl_one(lead));
        const auto bytes = text.substr(0, std::max(ones, 1U));
        char32_t code = lead & (0x7FU >> ones);
        for (const char byte : bytes.substr(1)) {
            code = code << 6U | (static_cast<unsigned char>(byte) & 0x3FU);
        }
        visit(code, bytes);
        text.remove_prefix(bytes.size());
    }
}

bool steersTerminal(char32_t code) {
    return (code < 0x20 && code != '\n' && code != '\t') || (code >= 0x7F && code < 0xA0);
}

std::string spelt(char32_t code) {
    const auto number = static_cast<std::uint32_t>(code);
    return code < 0x100 ? fmt::format("\\x{:02x}", number) : fmt::format("\\u{{{:x}}}", number);
}

} // namespace

std::string printable(std::string_view text) {
    std::string safe;
    safe.reserve(text.size());
    forEachCharacter(toValidText(text), [&](char32_t code, std::string_view bytes) {
        if (!steersTerminal(code)) {
            safe += bytes;
        } else if (code != '\r') {
            safe += spelt(code);
        }
    });
    return safe;
}

std::string unambiguous(std::string_view text) {
    std::string safe;
    forEachCharacter(toValidText(text), [&](char32_t code, std::string_view bytes) {
        safe += steersTerminal(code) || QChar::category(code) == QChar::Other_Format ? spelt(code) : std::string(bytes);
    });
    return safe;
}

std::string printableJson(const Json& value) {
    return printableJsonText(toText(value));
}

std::string printableJsonText(std::string_view text) {
    std::string safe;
    forEachCharacter(text, [&](char32_t code, std::string_view bytes) {
        if (steersTerminal(code)) {
            safe += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(code));
        } else {
            safe += bytes;
        }
    });
    return safe;
}

std::string shellWord(std::string_view text) {
    const bool plain = !text.empty() && std::ranges::all_of(text, [](unsigned char byte) {
        return byte >= 0x80 || std::isalnum(byte) != 0 || std::string_view("-_./:").contains(static_cast<char>(byte));
    });
    return plain ? std::string(text) : shellQuoted(text);
}

std::size_t displayWidth(std::string_view text) {
    std::size_t width = 0;
    forEachCharacter(text, [&](char32_t code, std::string_view /*bytes*/) {
        const int columns = ::wcwidth(static_cast<wchar_t>(code));
        width += columns < 0 ? 1 : static_cast<std::size_t>(columns);
    });
    return width;
}

} // namespace bazilion::cli
