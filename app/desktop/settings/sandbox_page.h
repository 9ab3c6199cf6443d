#pragma once

#include "app/desktop/settings/setting_row.h"

namespace bazilion {

class SandboxPage : public SettingsTab {
    Q_OBJECT

public:
    explicit SandboxPage(Session& session);
};

} // namespace bazilion
