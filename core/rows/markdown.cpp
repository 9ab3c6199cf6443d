#include "core/rows/markdown.h"

#include "core/text/markdown_tables.h"

#include <md4c-html.h>

namespace bazilion {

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
