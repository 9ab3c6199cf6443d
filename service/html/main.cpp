// `read-html FILE URL` prints the main content of a UTF-8 page as Markdown. It is a program of its own because the
// parser can take minutes, or all memory, on a page that was made for that.

#include "service/html/markdown_writer.h"

#include <fstream>
#include <iostream>
#include <sstream>

namespace {

void* allocateWithinLimit(void* /*userData*/, std::size_t bytes) {
    constexpr std::size_t limit = std::size_t{2} << 30U;
    static std::size_t used = 0;
    used += bytes;
    if (used > limit) {
        std::_Exit(1);
    }
    return std::malloc(bytes);
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 3) {
        std::cerr << "Usage: read-html FILE URL\n";
        return 2;
    }
    std::ostringstream html;
    html << std::ifstream(argv[1]).rdbuf();
    const auto text = std::move(html).str();
    auto options = kGumboDefaultOptions;
    options.allocator = allocateWithinLimit;
    options.max_errors = 0;
    const auto* parsed = gumbo_parse_with_options(&options, text.data(), text.size());
    std::cout << bazilion::html::pageAsMarkdown(*parsed->root, QUrl(argv[2])) << std::flush;
    // The tree is not freed: Gumbo does that by recursion, which a deep one overflows.
    std::_Exit(0);
}
