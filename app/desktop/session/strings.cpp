#include "app/desktop/session/strings.h"

#include <QDir>
#include <QLocale>
#include <QRegularExpression>

#include <fmt/format.h>

namespace bazilion {

std::optional<std::string> unlessBlank(const QString& text) {
    const auto trimmed = text.trimmed();
    return trimmed.isEmpty() ? std::nullopt : std::optional(trimmed.toStdString());
}

QString shortPath(std::string_view path) {
    auto text = toQString(path);
    const auto home = QDir::homePath();
    return text == home || text.startsWith(home + '/') ? text.replace(0, home.size(), '~') : text;
}

QString absolutePath(const QString& typed) {
    auto path = typed.trimmed();
    if (path == u"~" || path.startsWith(u"~/")) {
        path.replace(0, 1, QDir::homePath());
    }
    return path.isEmpty() ? path : QDir::cleanPath(QDir::home().absoluteFilePath(path));
}

QString slugOf(const QString& name) {
    static const QRegularExpression accents("\\p{Mn}");
    static const QRegularExpression others("[^a-z0-9]+");
    return name.normalized(QString::NormalizationForm_KD)
        .toLower()
        .remove(accents)
        .split(others, Qt::SkipEmptyParts)
        .join('-');
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.left(2000).toHtmlEscaped() + "</p>";
}

std::string withVisibleControls(std::string_view text) {
    std::u32string shown;
    for (const char32_t character : toQString(text).toStdU32String()) {
        const auto category = QChar::category(character);
        if ((category == QChar::Other_Control && character != '\n' && character != '\t') ||
            category == QChar::Other_Format) {
            shown += toQString(fmt::format("‹U+{:04X}›", static_cast<std::uint32_t>(character))).toStdU32String();
        } else {
            shown += character;
        }
    }
    return QString::fromStdU32String(shown).toStdString();
}

QString inShortParagraphs(const QString& text) {
    constexpr int longest = 2000;
    QString broken;
    broken.reserve(text.size() + text.size() / longest);
    for (int run = 0; const QChar character : text) {
        run = character == u'\n' ? 0 : run + 1;
        broken += character;
        if ((run > longest && character == u' ') || (run > 2 * longest && !character.isHighSurrogate())) {
            broken += u'\n';
            run = 0;
        }
    }
    return broken;
}

QString sizeText(std::int64_t bytes) {
    return QLocale().formattedDataSize(bytes, 1);
}

QString withoutMnemonics(QString text) {
    return text.replace('&', "&&").replace('\t', ' ');
}

} // namespace bazilion
