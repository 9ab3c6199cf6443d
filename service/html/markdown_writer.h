#pragma once

#include "service/html/content.h"

#include <QUrl>

namespace bazilion::html {

/// The title and the main content, with every link made absolute.
std::string pageAsMarkdown(const GumboNode& root, const QUrl& address);

} // namespace bazilion::html
