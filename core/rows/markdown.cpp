#include "core/rows/markdown.h"

#include "core/text/strings.h"

#include <md4c-html.h>

namespace bazilion {
namespace {

bool isTableRule(std::string_view line) {
    return line.contains('|') && line.contains('-') && line.find_first_not_of("|-: \t\r\n") == std::string_view::npos;
}

/// md4c 0.4 takes a table only after an empty line, and with three characters in each cell of its rule. Models write
/// tables as GitHub takes them, with neither.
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

} // namespace

std::string markdownToHtml(std::string_view markdown) {
    // Without strikethrough, for which md4c takes the single tildes of "HEAD~1 and HEAD~2".
    constexpr unsigned flags = MD_FLAG_TABLES | MD_FLAG_TASKLISTS | MD_FLAG_PERMISSIVEAUTOLINKS | MD_FLAG_NOHTML;
    std::string html;
    const auto append = [](const MD_CHAR* text, MD_SIZE size, void* target) {
        static_cast<std::string*>(target)->append(text, size);
    };
    const auto strict = withStrictTables(markdown);
    md_html(strict.data(), static_cast<MD_SIZE>(strict.size()), append, &html, flags, 0);
    return html;
}

} // namespace bazilion
