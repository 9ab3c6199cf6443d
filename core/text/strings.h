#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bazilion {

std::string_view trimmed(std::string_view text);
std::string asciiLower(std::string_view text);
/// The form under which two names count as the same: Unicode-normalised, in one letter case.
std::string foldCase(std::string_view text);
std::string_view withoutBom(std::string_view text);
bool hasUtf16Bom(std::string_view bytes);
std::string replaceAll(std::string_view text, std::string_view from, std::string_view to);
/// As one word of a shell command.
std::string shellQuoted(std::string_view text);
/// A text file as people save it (a BOM, UTF-16, CRLF, stray bytes) as clean UTF-8 with LF.
std::string decodeTextFile(std::string_view bytes);
/// Each line with its line end, if it has one.
std::vector<std::string_view> splitLines(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
/// The first line that is not blank, cut to `maxBytes` with an ellipsis.
std::string headline(std::string_view text, std::size_t maxBytes);
/// "My Project" as "my-project"; `fallback` when nothing of the text can be used.
std::string slugFrom(std::string_view text, std::string_view fallback);

/// A number of 0 or more as people type money: `2.5`, `$2.50`. Nothing for any other text.
std::optional<double> parseAmount(std::string_view text);

} // namespace bazilion
