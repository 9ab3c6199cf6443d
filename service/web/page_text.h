#pragma once

#include "service/web/download.h"

namespace bazilion::web {

struct PageText {
    std::string text;
    bool needsScripts = false; ///< It has scripts, and next to no text without them.
};

/// HTML as Markdown, a PDF's text, and any other text as it is. The first two are read by a child process, so that a
/// hostile file costs that process alone.
Result<PageText> textOf(const Download& page, std::stop_token stop);

} // namespace bazilion::web
