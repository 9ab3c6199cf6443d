#include "app/desktop/settings/settings_tab.h"

#include "app/desktop/settings/setting_row.h"

namespace bazilion {

SettingsTab::SettingsTab(Session& session, const QString& route) : Page(session) {
    setTitle(tr("Settings"));
    setTabs({{tr("General"), "/config"},
             {tr("Providers"), "/config/providers"},
             {tr("Local models"), "/config/models"},
             {tr("Usage"), "/config/usage"},
             {tr("Sandbox"), "/config/sandbox"},
             {tr("Browser Automation"), "/config/browser"},
             {tr("MCP"), "/config/mcp"},
             {tr("Telegram"), "/config/telegram"},
             {tr("Remote access"), "/config/remote"},
             {tr("Backup"), "/config/backup"}},
            route);
}

void SettingsTab::addSettings(Form* form, std::initializer_list<SettingSpec> specs) const {
    for (const auto& spec : specs) {
        if (const auto* setting = directory().setting(std::string(spec.key))) {
            form->add(new SettingRow(session(), *setting));
        }
    }
}

} // namespace bazilion
