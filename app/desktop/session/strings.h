#pragma once

#include "core/rows/service_text.h"
#include "core/rows/words.h"
#include "core/text/strings.h"

#include <optional>
#include <string>
#include <string_view>

namespace bazilion {

/// What a person typed, without the blanks around it; nothing if that leaves nothing.
std::optional<std::string> unlessBlank(const QString& text);
/// A typed path as the service wants it: `~` expanded, and relative to the user's home folder.
QString absolutePath(const QString& typed);
/// A tooltip that shows `text` as it is, whatever markup it holds.
QString plainToolTip(const QString& text);
/// Wrapping a paragraph takes time by the square of its length, so a very long one is shown as several.
QString inShortParagraphs(const QString& text);
/// For buttons and menus, in which `&` would mark a shortcut.
QString withoutMnemonics(QString text);

} // namespace bazilion
