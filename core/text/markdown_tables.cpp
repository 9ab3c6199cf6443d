#include "core/text/markdown_tables.h"

#include "core/text/strings.h"

namespace bazilion {
namespace {

bool isTableRule(std::string_view line) {
    return line.contains('|') && line.contains('-') && line.find_first_not_of("|-: \t\r\n") == std::string_view::npos;
}

} // namespace

std::string withStrictTables(std::string_view markdown) {
    const auto lines = splitLines(markdown);
    std::string strict;
    std::string_view fence;
    bool inTable = false;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const auto line = trimmed(lines[index]);
        if (fence.empty() ? line.starts_with("```") || line.starts_with("~~~") : line.starts_with(fence)) {
            fence = fence.empty() ? line.substr(0, line.find_first_not_of(line.front())) : "";
        }
        inTable = inTable && !line.empty();
        if (fence.empty() && !inTable && line.contains('|') && index + 1 < lines.size() &&
            isTableRule(lines[index + 1])) {
            inTable = true;
            strict.append("\n").append(lines[index]);
            strict += replaceAll(lines[++index], "-", "---");
        } else {
            strict += lines[index];
        }
    }
    return strict;
}

} // namespace bazilion
