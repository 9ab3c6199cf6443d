#pragma once

#include "app/desktop/widgets/page.h"

namespace bazilion {

/// One tab of Settings, under the header that they share.
class SettingsTab : public Page {
    Q_OBJECT

protected:
    SettingsTab(Session& session, const QString& route);

    void addSettings(Form* form, std::initializer_list<SettingSpec> specs) const;
};

} // namespace bazilion
