#pragma once

#include <string>
#include <string_view>

namespace bazilion::web {

/// A page's bytes as UTF-8. The charset comes from a BOM, else the Content-Type header, else the page's own
/// declaration; with none, it is UTF-8 if it reads as that, and else Windows-1252.
std::string decodePage(std::string_view bytes, std::string_view contentType);

} // namespace bazilion::web
