#include "app/desktop/usage/usage_pages.h"

#include "app/desktop/usage/usage_view.h"

namespace bazilion {

TeamUsagePage::TeamUsagePage(Session& session, const std::string& teamId) : TeamTab(session, teamId, "usage") {
    useForm()->add(new UsageView(session, teamId));
}

UsagePage::UsagePage(Session& session) : SettingsTab(session, "/config/usage") {
    useForm()->add(new UsageView(session, {}));
}

} // namespace bazilion
