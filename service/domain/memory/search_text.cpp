#include "service/domain/memory/search_text.h"

#include "core/text/strings.h"
#include "core/text/utf8.h"

#include <QString>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

namespace bazilion::search_text {
namespace {

constexpr char32_t wordBreak = 0x1F;
constexpr std::size_t maxPhrases = 64;
constexpr std::size_t maxQueryBytes = 4096;
constexpr std::size_t excerptBytes = 240;

bool isWrittenUnspaced(char32_t character) {
    constexpr char32_t longVowelMark = 0x30FC;
    constexpr std::array scripts{QChar::Script_Han,    QChar::Script_Hiragana, QChar::Script_Katakana,
                                 QChar::Script_Hangul, QChar::Script_Thai,     QChar::Script_Lao,
                                 QChar::Script_Khmer,  QChar::Script_Myanmar};
    return character >= 0x80 && QChar::isLetterOrNumber(character) &&
           (character == longVowelMark || std::ranges::count(scripts, QChar::script(character)) > 0);
}

/// Composed, with full-width Latin and half-width kana at their usual widths.
std::u32string charactersOf(std::string_view text) {
    QString usual;
    for (const QChar each : QString::fromUtf8(text.data(), std::ssize(text))) {
        if (each.unicode() >= 0xFF00 && each.isLetterOrNumber()) {
            usual += QString(each).normalized(QString::NormalizationForm_KC);
        } else {
            usual += each;
        }
    }
    return usual.normalized(QString::NormalizationForm_C).toStdU32String();
}

std::string utf8Of(const std::u32string& characters) {
    return QString::fromStdU32String(characters).toStdString();
}

/// The length of the word at the start of `text`. Punctuation within it, as in db-02 or don't, keeps it whole.
std::size_t spacedWordLength(std::u32string_view text) {
    std::size_t length = 0;
    for (std::size_t index = 0; index < text.size() && !isWrittenUnspaced(text[index]); ++index) {
        if (QChar::isLetterOrNumber(text[index]) || (length > 0 && QChar::isMark(text[index]))) {
            length = index + 1;
        } else if (length == 0 || length < index || !std::u32string_view(U"-_.'’@").contains(text[index])) {
            break;
        }
    }
    return length;
}

/// Where each match starts, with its text.
std::vector<std::pair<std::size_t, std::string>> firstMatchesIn(std::string_view marked) {
    constexpr std::size_t maxMatches = 200;
    std::vector<std::pair<std::size_t, std::string>> matches;
    for (auto start = marked.find(matchStart); start != std::string_view::npos && matches.size() < maxMatches;
         start = marked.find(matchStart, start + 1)) {
        matches.emplace_back(start, asciiLower(marked.substr(start, marked.find(matchEnd, start) - start)));
    }
    return matches;
}

std::size_t bestMatchIn(std::string_view marked) {
    const auto matches = firstMatchesIn(marked);
    std::size_t best = 0;
    std::size_t bestWeight = 0;
    for (auto first = matches.begin(); first != matches.end(); ++first) {
        std::set<std::string_view> different;
        std::size_t weight = 0;
        for (auto next = first; next != matches.end() && next->first < first->first + excerptBytes / 2; ++next) {
            weight += different.insert(next->second).second ? next->second.size() : 0;
        }
        if (weight > bestWeight) {
            best = first->first;
            bestWeight = weight;
        }
    }
    return best;
}

} // namespace

std::string indexed(std::string_view text) {
    std::u32string words;
    bool followsUnspaced = false;
    for (const char32_t character : charactersOf(text)) {
        const bool isUnspaced = isWrittenUnspaced(character);
        if (std::exchange(followsUnspaced, isUnspaced) || isUnspaced) {
            words += wordBreak;
        }
        words += character < U' ' ? U' ' : character;
    }
    return utf8Of(words);
}

std::vector<std::string> phrasesOf(std::string_view query) {
    std::vector<std::string> phrases;
    const auto add = [&](const std::u32string& words) {
        auto phrase = '"' + asciiLower(utf8Of(words)) + '"';
        if (phrases.size() < maxPhrases && std::ranges::count(phrases, phrase) == 0) {
            phrases.push_back(std::move(phrase));
        }
    };
    const auto characters = charactersOf(utf8Prefix(query, maxQueryBytes));
    for (std::u32string_view rest = characters; !rest.empty();) {
        std::u32string run;
        for (; !rest.empty() && (isWrittenUnspaced(rest.front()) || QChar::isMark(rest.front()));
             rest.remove_prefix(1)) {
            run.append(QChar::isMark(rest.front()) ? 0 : 1, rest.front());
        }
        for (std::size_t index = 1; index < run.size(); ++index) {
            add({run[index - 1], U' ', run[index]});
        }
        if (run.size() == 1) {
            add(run);
        }
        const auto length = spacedWordLength(rest);
        if (length > 0) {
            add(std::u32string(rest.substr(0, length)));
        }
        rest.remove_prefix(std::min(std::max<std::size_t>(length, 1), rest.size()));
    }
    return phrases;
}

std::vector<std::string> partsOf(std::string_view text) {
    constexpr std::size_t partBytes = 4096;
    std::vector<std::string> parts;
    while (!text.empty()) {
        auto part = utf8Prefix(text, partBytes);
        if (const auto gap = part.find_last_of(" \x1F"); part.size() < text.size() && gap > partBytes / 2) {
            part = part.substr(0, gap);
        }
        text.remove_prefix(part.size());
        parts.push_back(fmt::format("{}{}{}", parts.empty() ? "" : "…", part, text.empty() ? "" : "…"));
    }
    return parts;
}

std::string excerptOf(std::string_view marked) {
    const auto match = bestMatchIn(marked);
    auto after = utf8Prefix(marked.substr(match), excerptBytes);
    auto before = utf8Suffix(marked.substr(0, match), (excerptBytes * 5 / 4) - after.size());
    const bool startsLate = before.size() < match;
    const bool endsEarly = match + after.size() < marked.size();
    if (const auto space = before.find(' '); startsLate && space != std::string_view::npos) {
        before.remove_prefix(space);
    }
    if (const auto space = after.rfind(' '); endsEarly && space > excerptBytes / 2) {
        after = after.substr(0, space);
    }
    auto text = std::string(before).append(after);
    std::erase_if(text, [](unsigned char byte) { return byte < ' '; });
    return fmt::format("{}{}{}", startsLate ? "…" : "", QString::fromStdString(text).simplified().toStdString(),
                       endsEarly ? "…" : "");
}

} // namespace bazilion::search_text
