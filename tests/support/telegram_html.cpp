#include "core/text/utf8.h"
#include "tests/support/scripted_telegram.h"

#include <QRegularExpression>

namespace bazilion::testing {
namespace {

/// By the rules under "Formatting options" in the Bot API's documentation.
bool mayNestInTelegram(const QStringList& open, const QString& tag, bool hasLanguage) {
    if (hasLanguage) {
        return !open.isEmpty() && open.last() == u"pre";
    }
    const bool isCode = tag == u"code" || tag == u"pre";
    return !open.contains(tag) && !open.contains(u"code") && !open.contains(u"pre") &&
           (!isCode || open.isEmpty() || open == QStringList{"blockquote"});
}

} // namespace

std::size_t utf16Length(std::string_view text) {
    return static_cast<std::size_t>(QString::fromStdString(' ' + std::string(text)).size() - 1);
}

std::optional<std::string> shownByTelegram(std::string_view html) {
    static const QRegularExpression token(
        "<(b|i|s|code|pre|blockquote)>|<(a) href=\"[^\"<>]+\">|"
        "<(code) class=\"language-[^\"<>]+\">|</([a-z]+)>|&(lt|gt|amp|quot);|([^<>&]+)");
    static const std::map<QString, QString> entities{{"lt", "<"}, {"gt", ">"}, {"amp", "&"}, {"quot", "\""}};
    if (toValidText(html) != html) {
        return std::nullopt;
    }
    const auto source = QString::fromStdString(' ' + std::string(html)).mid(1);
    QString shown;
    QStringList open;
    for (qsizetype at = 0; at < source.size();) {
        const auto match =
            token.match(source, at, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption);
        const auto kind = match.lastCapturedIndex();
        const auto word = match.captured(kind);
        if (!match.hasMatch() || (kind <= 3 && !mayNestInTelegram(open, word, kind == 3)) ||
            (kind == 4 && (open.isEmpty() || open.takeLast() != word))) {
            return std::nullopt;
        }
        if (kind <= 3) {
            open << word;
        } else if (kind > 4) {
            shown += kind == 5 ? entities.at(word) : word;
        }
        at = match.capturedEnd();
    }
    return open.isEmpty() ? std::optional(shown.toStdString()) : std::nullopt;
}

} // namespace bazilion::testing
