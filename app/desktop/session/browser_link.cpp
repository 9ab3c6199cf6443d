#include "app/desktop/session/browser_link.h"

#include <QDesktopServices>
#include <QStringList>

namespace bazilion {

void openInBrowser(const QUrl& url) {
    if (url.isValid() && QStringList{"http", "https", "mailto"}.contains(url.scheme())) {
        QDesktopServices::openUrl(url);
    }
}

} // namespace bazilion
