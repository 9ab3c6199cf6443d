#include "app/desktop/widgets/reloader.h"

#include <QEvent>
#include <QWidget>

namespace bazilion {

Reloader::Reloader(QWidget* page, Connection& connection, Resource resource, const std::string& owner,
                   std::function<void()> load)
    : QObject(page) {
    // A burst of changes makes one request.
    m_delay.setSingleShot(true);
    m_delay.setInterval(20);
    connect(&m_delay, &QTimer::timeout, this, [page, load = std::move(load)] {
        if (page->isVisible()) {
            load();
        }
    });
    connect(&connection, &Connection::synchronise, this, &Reloader::schedule);
    connection.on(event::changed, this, [this, resource, owner](const Change& change) {
        if (change.resource == resource && (owner.empty() || change.id.value_or(owner) == owner)) {
            schedule();
        }
    });
    page->installEventFilter(this);
}

bool Reloader::eventFilter(QObject* /*watched*/, QEvent* event) {
    // A file that was edited in another program makes no event.
    if (event->type() == QEvent::Show || event->type() == QEvent::WindowActivate) {
        schedule();
    }
    return false;
}

void Reloader::schedule() {
    if (!m_delay.isActive()) {
        m_delay.start();
    }
}

} // namespace bazilion
