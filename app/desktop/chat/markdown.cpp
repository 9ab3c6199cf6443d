#include "app/desktop/chat/markdown.h"

#include <md4c-html.h>

namespace bazilion {

std::string markdownToHtml(std::string_view markdown) {
    std::string html;
    const auto append = [](const MD_CHAR* text, MD_SIZE size, void* target) {
        static_cast<std::string*>(target)->append(text, size);
    };
    md_html(markdown.data(), static_cast<MD_SIZE>(markdown.size()), append, &html, MD_DIALECT_GITHUB | MD_FLAG_NOHTML,
            0);
    return html;
}

} // namespace bazilion
