#pragma once

#include "app/desktop/settings/settings_tab.h"

namespace bazilion {

class SandboxPage : public SettingsTab {
    Q_OBJECT

public:
    explicit SandboxPage(Session& session);
};

} // namespace bazilion
