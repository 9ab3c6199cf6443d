#include "app/desktop/session/strings.h"

#include <QDir>

namespace bazilion {

std::optional<std::string> unlessBlank(const QString& text) {
    const auto trimmed = text.trimmed();
    return trimmed.isEmpty() ? std::nullopt : std::optional(trimmed.toStdString());
}

QString absolutePath(const QString& typed) {
    auto path = typed.trimmed();
    if (path == u"~" || path.startsWith(u"~/")) {
        path.replace(0, 1, QDir::homePath());
    }
    return path.isEmpty() ? path : QDir::cleanPath(QDir::home().absoluteFilePath(path));
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.left(2000).toHtmlEscaped() + "</p>";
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

QString withoutMnemonics(QString text) {
    return text.replace('&', "&&").replace('\t', ' ');
}

} // namespace bazilion
