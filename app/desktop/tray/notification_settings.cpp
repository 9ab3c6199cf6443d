#include "app/desktop/tray/notification_settings.h"

#include "app/desktop/settings/setting_row.h"

namespace bazilion {
namespace {

constexpr auto previewsPreference = "notifications/previews";

} // namespace

bool showsPreviews(const Preferences& preferences) {
    return preferences.value(previewsPreference, true).toBool();
}

void addNotificationSettings(Form* form, Session& session) {
    auto* select = new Select("notificationPreviews");
    select->addItem(NotificationChoices::tr("Show"), "on");
    select->addItem(NotificationChoices::tr("Hide"), "off");
    select->setValue(showsPreviews(session.preferences) ? "on" : "off");
    QObject::connect(select, &QComboBox::activated, &session, [select, &session] {
        session.preferences.setValue(previewsPreference, select->value() == u"on");
        emit NotificationChoices::current().changed();
    });
    form->addHeading(NotificationChoices::tr("Notifications"));
    form->add(settingLine(NotificationChoices::tr("Previews"),
                          NotificationChoices::tr("The start of a message or a command, in desktop notifications"),
                          select));
}

NotificationChoices& NotificationChoices::current() {
    static NotificationChoices choices;
    return choices;
}

} // namespace bazilion
