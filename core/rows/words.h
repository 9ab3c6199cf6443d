#pragma once

#include "core/protocol/commands.h"

#include <QString>

class QTime;

// How the desktop app and the phone page write a value.
namespace bazilion {

inline QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), std::ssize(text));
}

/// With `~` for the user's home folder.
QString shortPath(std::string_view path);
/// Spells out the characters that would hide or reorder a part of something that a person decides on.
std::string withVisibleControls(std::string_view text);
/// "1.5 KiB"
QString sizeText(std::int64_t bytes);
/// "Docker" or "Bubblewrap"; empty for none.
QString sandboxName(SandboxKind sandbox);
/// The name of a Lucide icon.
const char* fileIcon(std::string_view mimeType);
/// "14:29"
QString timeOfDayText(QTime time);
/// "14:29", with the date unless that is today.
QString clockText(Timestamp time);

} // namespace bazilion
