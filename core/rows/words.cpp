#include "core/rows/words.h"

#include <QDateTime>
#include <QDir>
#include <QLocale>

namespace bazilion {

QString shortPath(std::string_view path) {
    auto text = toQString(path);
    const auto home = QDir::homePath();
    return text == home || text.startsWith(home + '/') ? text.replace(0, home.size(), '~') : text;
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

QString sizeText(std::int64_t bytes) {
    return QLocale().formattedDataSize(bytes, 1);
}

QString sandboxName(SandboxKind sandbox) {
    return std::array{"", "Docker", "Bubblewrap"}.at(static_cast<std::size_t>(sandbox));
}

const char* fileIcon(std::string_view mimeType) {
    if (mimeType.starts_with("image/")) {
        return "image";
    }
    return mimeType.starts_with("text/") ? "file-text" : "file";
}

QString timeOfDayText(QTime time) {
    const QLocale locale;
    return locale.language() == QLocale::C ? time.toString("HH:mm") : locale.toString(time, QLocale::ShortFormat);
}

QString clockText(Timestamp time) {
    const auto local = QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count());
    const auto clock = timeOfDayText(local.time());
    return local.date() == QDate::currentDate() ? clock
                                                : QLocale().toString(local.date(), QLocale::ShortFormat) + ' ' + clock;
}

} // namespace bazilion
