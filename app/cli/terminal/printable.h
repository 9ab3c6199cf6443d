#pragma once

#include "core/base/json.h"

#include <string>
#include <string_view>

namespace bazilion::cli {

/// Valid UTF-8 that cannot steer a terminal: LF and tabs stay, CR is dropped, other controls are spelt out as `\x1b`.
std::string printable(std::string_view text);

/// For text that a person must judge: CR, and characters that hide or reorder text, are spelt out too.
std::string unambiguous(std::string_view text);

/// One line of JSON in which DEL and the C1 controls are escaped as well.
std::string printableJson(const Json& value);

/// The same for the text of a JSON document, whose layout stays.
std::string printableJsonText(std::string_view text);

/// As one word of a command that is proposed to the person: quoted where a shell would split or expand it.
std::string shellWord(std::string_view text);

/// The columns that printable text takes.
std::size_t displayWidth(std::string_view text);

} // namespace bazilion::cli
