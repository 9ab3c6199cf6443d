#pragma once

#include <string>
#include <string_view>

namespace bazilion {

/// HTML in which any HTML of the source is text. Links and images are left to the page, which defuses them.
std::string markdownToHtml(std::string_view markdown);

} // namespace bazilion
