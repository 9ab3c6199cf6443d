#pragma once

#include <QUrl>

namespace bazilion {

/// Opens an http, https or mailto link in the system's browser, and ignores any other.
void openInBrowser(const QUrl& url);

} // namespace bazilion
