#pragma once

#include <string>
#include <string_view>

namespace bazilion {

/// md4c 0.4 takes a table only after an empty line, and with three characters in each cell of its rule. Models write
/// tables as GitHub takes them, with neither.
std::string withStrictTables(std::string_view markdown);

} // namespace bazilion
