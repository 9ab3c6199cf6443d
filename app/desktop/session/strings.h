#pragma once

#include <QString>

#include <optional>
#include <string>
#include <string_view>

namespace bazilion {

inline QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), std::ssize(text));
}

/// What a person typed, without the blanks around it; nothing if that leaves nothing.
std::optional<std::string> unlessBlank(const QString& text);
/// With `~` for the user's home folder.
QString shortPath(std::string_view path);
/// A typed path as the service wants it: `~` expanded, and relative to the user's home folder.
QString absolutePath(const QString& typed);
/// "My Project" as "my-project".
QString slugOf(const QString& name);
/// A tooltip that shows `text` as it is, whatever markup it holds.
QString plainToolTip(const QString& text);
/// Spells out the characters that would hide or reorder a part of something that a person decides on.
std::string withVisibleControls(std::string_view text);
/// Wrapping a paragraph takes time by the square of its length, so a very long one is shown as several.
QString inShortParagraphs(const QString& text);
/// "1.5 KiB"
QString sizeText(std::int64_t bytes);
/// For buttons and menus, in which `&` would mark a shortcut.
QString withoutMnemonics(QString text);

} // namespace bazilion
