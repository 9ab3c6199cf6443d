#include "service/domain/telegram/styled_text.h"

#include "core/text/utf8.h"

#include <QString>

#include <fmt/format.h>

#include <algorithm>

namespace bazilion::telegram {
namespace {

using Tags = std::vector<std::string>;

// Qt would take a leading U+FEFF or U+FFFE for a byte order mark, so both conversions put a space before it.

std::u32string codePointsOf(std::string_view bytes) {
    return QString::fromStdString(' ' + toValidText(bytes)).toStdU32String().substr(1);
}

QString textOfCodePoints(const std::u32string& text) {
    return QString::fromStdU32String(U' ' + text).mid(1);
}

/// Telegram lets code stand in a quotation, and in no other style.
Tags tagsOfStyle(const TextStyle& style) {
    Tags tags;
    const auto addIf = [&](bool wanted, std::string tag) {
        if (wanted) {
            tags.push_back(std::move(tag));
        }
    };
    const bool isCode = style.code && style.link.empty();
    const bool isProse = !isCode && !style.block;
    addIf(style.quote, "<blockquote>");
    addIf(style.block, "<pre>");
    addIf(style.block && !style.language.empty(), fmt::format("<code class=\"language-{}\">", style.language));
    addIf(isCode, "<code>");
    // Percent-encoded, so that its length in bytes is that in UTF-16.
    const auto address = QByteArray::fromStdString(style.link).toPercentEncoding("!#$%&'()*+,/:;=?@[]");
    addIf(isProse && !style.link.empty(),
          fmt::format("<a href=\"{}\">", QString::fromLatin1(address).toHtmlEscaped().toStdString()));
    addIf(isProse && style.bold, "<b>");
    addIf(isProse && style.italic, "<i>");
    addIf(isProse && style.struck, "<s>");
    return tags;
}

std::string markupBetween(const Tags& from, const Tags& to) {
    const auto [closed, opened] = std::ranges::mismatch(from, to);
    std::string markup;
    for (auto tag = from.end(); tag != closed;) {
        --tag;
        markup += fmt::format("</{}>", tag->substr(1, tag->find_first_of(" >") - 1));
    }
    std::for_each(opened, to.end(), [&](const std::string& tag) { markup += tag; });
    return markup;
}

std::size_t unitsInHtml(char32_t character) {
    switch (character) {
    case U'<':
    case U'>': return 4;
    case U'&': return 5;
    case U'"': return 6;
    default: return QChar::requiresSurrogates(character) ? 2 : 1;
    }
}

/// Whether a cut between the two would take an accent from its letter, or break an emoji.
bool clingTogether(char32_t before, char32_t after) {
    constexpr char32_t joiner = 0x200D;
    const bool isSkinTone = after >= 0x1F3FB && after <= 0x1F3FF;
    return before == joiner || after == joiner || isSkinTone || QChar::isMark(after);
}

} // namespace

void StyledText::append(std::string_view text, const TextStyle& style) {
    if (m_looks.back().style != style) {
        m_looks.push_back({style, tagsOfStyle(style)});
    }
    m_text += codePointsOf(text);
    m_lookOf.resize(m_text.size(), static_cast<std::uint32_t>(m_looks.size() - 1));
}

void StyledText::endLines(std::size_t count, const TextStyle& style) {
    const auto lastOther = m_text.find_last_not_of(U'\n');
    if (lastOther != std::u32string::npos) {
        append(std::string(count - std::min(count, m_text.size() - lastOther - 1), '\n'), style);
    }
}

std::vector<TextPiece> StyledText::pieces() const {
    std::vector<TextPiece> found;
    const auto length = m_text.find_last_not_of(U'\n') + 1;
    for (std::size_t start = 0; start < length;) {
        const auto end = std::min(endOfPiece(start), length);
        const auto text = std::u32string_view(m_text).substr(start, end - start);
        if (!std::ranges::all_of(text, [](char32_t each) { return each < U' ' || QChar::isSpace(each); })) {
            found.push_back(piece(start, end));
        }
        start = end;
    }
    return found;
}

std::size_t StyledText::endOfPiece(std::size_t start) const {
    // Telegram ignores the styles of a message beyond its first hundred.
    constexpr std::size_t maxTags = 96;
    std::size_t units = 0;
    std::size_t closingUnits = 0;
    std::size_t tagCount = 0;
    std::size_t afterLine = 0;
    std::size_t afterWord = 0;
    std::size_t afterSymbol = 0;
    auto end = start;
    for (std::uint32_t look = 0; end < m_text.size(); ++end) {
        if (const auto before = std::exchange(look, m_lookOf[end]); before != look) {
            units += markupBetween(m_looks[before].tags, m_looks[look].tags).size();
            closingUnits = markupBetween(m_looks[look].tags, {}).size();
            tagCount += m_looks[look].tags.size();
        }
        if (end > start) {
            afterLine = m_text[end - 1] == U'\n' ? end : afterLine;
            afterWord = m_text[end - 1] == U' ' ? end : afterWord;
            afterSymbol = clingTogether(m_text[end - 1], m_text[end]) ? afterSymbol : end;
        }
        units += unitsInHtml(m_text[end]);
        if (end > start && (units + closingUnits > maxPieceUnits || tagCount > maxTags)) {
            for (const auto cut : {afterLine, afterWord, afterSymbol}) {
                if (cut > (start + end) / 2) {
                    return cut;
                }
            }
            break;
        }
    }
    return end;
}

TextPiece StyledText::piece(std::size_t start, std::size_t end) const {
    TextPiece made;
    const Look* before = m_looks.data();
    for (auto from = start; from < end;) {
        auto to = from;
        while (to < end && m_lookOf[to] == m_lookOf[from]) {
            ++to;
        }
        const auto& look = m_looks[m_lookOf[from]];
        const auto run = textOfCodePoints(m_text.substr(from, to - from));
        made.html += markupBetween(before->tags, look.tags) + run.toHtmlEscaped().toStdString();
        made.plain += run.toStdString();
        const auto& link = look.style.link;
        if (!link.empty() && (to == end || m_looks[m_lookOf[to]].style.link != link) && !made.plain.ends_with(link)) {
            made.plain += fmt::format(" ({})", link);
        }
        before = &look;
        from = to;
    }
    made.html += markupBetween(before->tags, {});
    return made;
}

} // namespace bazilion::telegram
