#include "core/text/strings.h"

#include "core/text/utf8.h"

#include <QString>
#include <QStringDecoder>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace bazilion {

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const auto first = text.find_first_not_of(blanks);
    return first == std::string_view::npos ? text.substr(0, 0)
                                           : text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string asciiLower(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), [](char character) {
        return character >= 'A' && character <= 'Z' ? static_cast<char>(character - 'A' + 'a') : character;
    });
    return lower;
}

std::string foldCase(std::string_view text) {
    return QString::fromUtf8(text.data(), std::ssize(text))
        .normalized(QString::NormalizationForm_KC)
        .toCaseFolded()
        .toStdString();
}

std::string_view withoutBom(std::string_view text) {
    return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

std::string replaceAll(std::string_view text, std::string_view from, std::string_view to) {
    std::string replaced;
    replaced.reserve(text.size());
    for (auto found = text.find(from); !from.empty() && found != std::string_view::npos; found = text.find(from)) {
        replaced.append(text.substr(0, found)).append(to);
        text.remove_prefix(found + from.size());
    }
    return replaced.append(text);
}

std::string shellQuoted(std::string_view text) {
    return '\'' + replaceAll(text, "'", R"('\'')") + '\'';
}

bool hasUtf16Bom(std::string_view bytes) {
    return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
}

std::string decodeTextFile(std::string_view bytes) {
    std::string text;
    if (hasUtf16Bom(bytes)) {
        QStringDecoder decoder(QStringDecoder::Utf16);
        text = QString(decoder.decode(QByteArrayView(bytes))).toStdString();
    } else {
        text = toValidText(withoutBom(bytes));
    }
    return replaceAll(replaceAll(text, "\r\n", "\n"), "\r", "\n");
}

std::vector<std::string_view> splitLines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const auto length = std::min(text.find('\n'), text.size() - 1) + 1;
        lines.push_back(text.substr(0, length));
        text.remove_prefix(length);
    }
    return lines;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (auto found = text.find(separator); found != std::string_view::npos; found = text.find(separator)) {
        parts.push_back(text.substr(0, found));
        text.remove_prefix(found + 1);
    }
    parts.push_back(text);
    return parts;
}

std::string headline(std::string_view text, std::size_t maxBytes) {
    text = trimmed(text);
    const auto line = trimmed(text.substr(0, text.find('\n')));
    const auto kept = utf8Prefix(line, maxBytes);
    return toValidText(kept) + (kept.size() < text.size() ? "…" : "");
}

std::string slugFrom(std::string_view text, std::string_view fallback) {
    constexpr std::size_t maxMadeLength = 48;
    // Decomposed, an accented letter is its plain letter and then a mark.
    auto letters = QString::fromUtf8(text.data(), std::ssize(text)).normalized(QString::NormalizationForm_KD);
    letters.removeIf([](QChar character) { return character.isMark(); });
    std::string slug;
    for (const char character : asciiLower(letters.toStdString()).substr(0, maxMadeLength)) {
        if ((character >= 'a' && character <= 'z') || (character >= '0' && character <= '9')) {
            slug += character;
        } else if (!slug.empty() && slug.back() != '-') {
            slug += '-';
        }
    }
    if (slug.ends_with('-')) {
        slug.pop_back();
    }
    return slug.empty() ? std::string(fallback) : slug;
}

std::optional<double> parseAmount(std::string_view text) {
    text = trimmed(text);
    text.remove_prefix(text.starts_with('$') ? 1 : 0);
    double amount = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), amount, std::chars_format::fixed);
    return error == std::errc{} && end == text.end() && std::isfinite(amount) && amount >= 0 ? std::optional(amount)
                                                                                             : std::nullopt;
}

} // namespace bazilion
