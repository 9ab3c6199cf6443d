#pragma once

#include "app/desktop/session/session.h"

namespace bazilion {

class Form;

/// Whether a notification may show the start of a message or a command.
bool showsPreviews(const Preferences& preferences);

/// Adds the heading and the choices of notifications to a settings page.
void addNotificationSettings(Form* form, Session& session);

/// Says when those choices change, which QSettings does not.
class NotificationChoices : public QObject {
    Q_OBJECT

public:
    static NotificationChoices& current();

signals:
    void changed();
};

} // namespace bazilion
