#pragma once

#include "app/desktop/settings/settings_tab.h"

namespace bazilion {

/// The browser, and the services behind `web_search` and `web_fetch`.
class BrowserPage : public SettingsTab {
    Q_OBJECT

public:
    explicit BrowserPage(Session& session);
};

} // namespace bazilion
