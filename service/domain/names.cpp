#include "service/domain/names.h"

#include "core/text/strings.h"

#include <QString>

#include <algorithm>

namespace bazilion {
namespace {

constexpr std::size_t maxNameLength = 64;

bool isLetterOrDigit(char character) {
    return (character >= 'a' && character <= 'z') || (character >= '0' && character <= '9');
}

} // namespace

Result<std::string> validSlug(std::string_view what, std::string_view text) {
    auto slug = asciiLower(trimmed(text));
    const bool valid = !slug.empty() && slug.size() <= maxNameLength && isLetterOrDigit(slug.front()) &&
                       std::ranges::all_of(slug, [](char character) {
                           return isLetterOrDigit(character) || std::string_view("-_.").contains(character);
                       });
    if (!valid) {
        return fail(ErrorCode::InvalidInput,
                    "{} cannot be \"{}\". Use up to {} letters, digits and dashes, such as \"{}\".", what,
                    headline(text, 80), maxNameLength, slugFrom(text, "my-name"));
    }
    return slug;
}

Result<std::string> validName(std::string_view what, std::string_view text) {
    const auto name = QString::fromUtf8(text.data(), std::ssize(text)).trimmed();
    const bool hasControls =
        std::ranges::any_of(name, [](QChar each) { return each.category() == QChar::Other_Control; });
    if (name.isEmpty() || hasControls || std::cmp_greater(name.toUcs4().size(), maxNameLength)) {
        return fail(ErrorCode::InvalidInput, "{} must be one line of 1 to {} characters.", what, maxNameLength);
    }
    return name.toStdString();
}

} // namespace bazilion
