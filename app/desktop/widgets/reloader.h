#pragma once

#include "app/desktop/session/connection.h"

class QWidget;

namespace bazilion {

/// Keeps a page up to date. It calls `load` when the page comes into view, after a reconnection, and when the service
/// says that `resource` has changed for `owner`, or for anyone if that is empty. A hidden page costs nothing.
class Reloader : public QObject {
public:
    Reloader(QWidget* page, Connection& connection, Resource resource, const std::string& owner,
             std::function<void()> load);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void schedule();

    QTimer m_delay;
};

} // namespace bazilion
