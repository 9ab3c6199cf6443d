#include "core/rows/service_text.h"

#include "core/rows/service_phrases.h"
#include "core/rows/words.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace bazilion {
namespace {

constexpr qsizetype longestTranslatedText = 4096;
/// A cause within a cause within a message.
constexpr int deepestPhrase = 3;

const QRegularExpression& placeholderPattern() {
    static const QRegularExpression pattern("%([1-9])");
    return pattern;
}

QString translationOf(const char* phrase) {
    return QCoreApplication::translate("Service", phrase);
}

struct Phrase {
    explicit Phrase(const char* text) : source(text), literals(QString(text).split(placeholderPattern())) {
        for (const auto& found : placeholderPattern().globalMatch(QString(text))) {
            numbers << found.captured(1).toInt();
        }
    }

    const char* source;
    /// Around its placeholders, so the first and the last may be empty.
    QStringList literals;
    QList<int> numbers;
    qsizetype literalLength = literals.join("").size();
};

/// The most telling first.
const std::vector<Phrase>& knownPhrases() {
    static const auto phrases = [] {
        std::vector<Phrase> all(servicePhrases.begin(), servicePhrases.end());
        std::ranges::stable_sort(all, std::greater(), &Phrase::literalLength);
        return all;
    }();
    return phrases;
}

bool endsClause(QStringView text, qsizetype at) {
    const auto closesAt = [text](qsizetype index) {
        return QStringView(u".?:").contains(text[index]) && (index + 1 == text.size() || text[index + 1].isSpace());
    };
    return at == text.size() || text[at] == u'\n' || closesAt(at) || (at > 0 && closesAt(at - 1));
}

struct Match {
    /// One for each placeholder.
    QList<QStringView> values;
    qsizetype length = 0;
};

/// At the start of `text`. Each value is as short as it can be, but one at the end of the phrase takes all the rest.
std::optional<Match> matchOf(const Phrase& phrase, QStringView text) {
    if (!text.startsWith(phrase.literals.front())) {
        return std::nullopt;
    }
    Match match{.length = phrase.literals.front().size()};
    for (qsizetype index = 1; index < phrase.literals.size(); ++index) {
        const auto& literal = phrase.literals[index];
        const bool isLast = index + 1 == phrase.literals.size();
        auto at = isLast && literal.isEmpty() ? text.size() : text.indexOf(literal, match.length);
        while (at >= 0 && isLast && !endsClause(text, at + literal.size())) {
            at = text.indexOf(literal, at + 1);
        }
        if (at < 0) {
            return std::nullopt;
        }
        match.values << text.sliced(match.length, at - match.length);
        match.length = at + literal.size();
    }
    // A name that opens a phrase cannot reach back into an earlier sentence.
    const bool opensWithName = phrase.literals.front().isEmpty() && phrase.literals.at(1).startsWith(' ');
    if (!endsClause(text, match.length) || (opensWithName && match.values.front().contains(u". "))) {
        return std::nullopt;
    }
    return match;
}

QString translatedText(QStringView text, int depth);

QString filledIn(const Phrase& phrase, const Match& match, int depth) {
    const auto translation = translationOf(phrase.source);
    QString filled;
    qsizetype copied = 0;
    for (const auto& found : placeholderPattern().globalMatch(translation)) {
        const auto index = phrase.numbers.indexOf(found.captured(1).toInt());
        const auto value = match.values.value(index);
        const bool isQuoted = phrase.literals.value(index).endsWith('"');
        filled += QStringView(translation).sliced(copied, found.capturedStart() - copied);
        filled += isQuoted || depth == deepestPhrase ? value.toString() : translatedText(value, depth + 1);
        copied = found.capturedEnd();
    }
    return filled + translation.sliced(copied);
}

/// Takes the phrase that `text` starts with, or else one clause as it is, off it.
QString takeClause(QStringView& text, int depth) {
    for (const auto& phrase : knownPhrases()) {
        if (const auto match = matchOf(phrase, text)) {
            text = text.sliced(match->length);
            return filledIn(phrase, *match, depth);
        }
    }
    static const QRegularExpression clauseEnd(R"(^[\s,;(]+|[.?:]\s+|\n|$)");
    const auto length = clauseEnd.match(text.toString()).capturedEnd();
    return std::exchange(text, text.sliced(length)).first(length).toString();
}

QString translatedText(QStringView text, int depth) {
    QString done;
    while (!text.isEmpty()) {
        done += takeClause(text, depth);
    }
    return done;
}

} // namespace

QString serviceText(std::string_view text) {
    auto english = toQString(text);
    const bool readsEnglish = translationOf(servicePhrases.back()) == QString(servicePhrases.back());
    return readsEnglish || english.size() > longestTranslatedText ? english : translatedText(english, 0);
}

} // namespace bazilion
