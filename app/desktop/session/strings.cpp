#include "app/desktop/session/strings.h"

#include <QDir>
#include <QRegularExpression>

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

QString withoutMnemonics(QString text) {
    return text.replace('&', "&&").replace('\t', ' ');
}

} // namespace bazilion
