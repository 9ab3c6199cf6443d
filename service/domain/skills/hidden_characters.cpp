#include "service/domain/skills/hidden_characters.h"

#include <QString>

#include <fmt/format.h>

#include <algorithm>

namespace bazilion::hidden_characters {
namespace {

bool isVariationSelector(char32_t character) {
    return (character >= 0xFE00 && character <= 0xFE0F) || (character >= 0xE0100 && character <= 0xE01EF);
}

bool isInvisible(char32_t character) {
    constexpr std::u32string_view fillers = U"\u115F\u1160\u3164\uFFA0";
    const auto category = QChar::category(character);
    return category == QChar::Other_Format || isVariationSelector(character) || fillers.contains(character) ||
           (character >= 0xE0000 && character <= 0xE007F) ||
           (category == QChar::Other_Control && !QChar::isSpace(character));
}

/// One joiner or selector that shapes the character before it, as in emoji and Persian, hides nothing.
bool isHiddenAt(const std::u32string& text, std::size_t index) {
    const char32_t character = text[index];
    const char32_t before = index > 0 ? text[index - 1] : U' ';
    if (character == 0x200C || character == 0x200D) {
        return before < 0x80 || (isInvisible(before) && before != 0xFE0F);
    }
    if (isVariationSelector(character)) {
        return isInvisible(before) || (before < 0x80 && (character != 0xFE0F || QChar::isLetter(before)));
    }
    return isInvisible(character);
}

std::u32string codePointsOf(std::string_view text) {
    return QString::fromUtf8(text.data(), std::ssize(text)).toStdU32String();
}

} // namespace

std::optional<std::string> warningFor(std::string_view fileName, std::string_view text) {
    const auto characters = codePointsOf(text);
    std::size_t count = 0;
    std::size_t first = 0;
    for (std::size_t index = 0; index < characters.size(); ++index) {
        if (isHiddenAt(characters, index) && count++ == 0) {
            first = index;
        }
    }
    if (count == 0) {
        return std::nullopt;
    }
    return fmt::format("{} has {}, starting with U+{:04X} on line {}. A model reads what you cannot "
                       "see there, so check the file.",
                       fileName, count == 1 ? "1 hidden character" : fmt::format("{} hidden characters", count),
                       static_cast<std::uint32_t>(characters[first]),
                       std::ranges::count(std::u32string_view(characters).substr(0, first), U'\n') + 1);
}

std::string removedFrom(std::string_view text) {
    const auto characters = codePointsOf(text);
    std::u32string shown;
    for (std::size_t index = 0; index < characters.size(); ++index) {
        shown.append(isHiddenAt(characters, index) ? 0 : 1, characters[index]);
    }
    return QString::fromStdU32String(shown).toStdString();
}

} // namespace bazilion::hidden_characters
