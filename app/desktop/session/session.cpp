#include "app/desktop/session/session.h"

#include <QWidget>

namespace bazilion {

void Session::finishAt(const QString& route, QWidget* page) {
    page->setEnabled(false);
    directory.reload([this, route, finished = QPointer(page)] {
        open(route);
        if (finished) {
            finished->deleteLater();
        }
    });
}

} // namespace bazilion
