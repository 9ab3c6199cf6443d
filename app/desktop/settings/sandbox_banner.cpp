#include "app/desktop/settings/sandbox_banner.h"

namespace bazilion {

SandboxBanner::SandboxBanner(Session& session) : Notice("sandboxBanner") {
    const auto refresh = [this, &session] {
        const auto& report = session.directory.readiness();
        // While a check runs, the last verdict stays.
        if (!report || !*report) {
            return;
        }
        if ((*report)->protectedWorkReady) {
            dismiss();
        } else if (text().isEmpty()) {
            say(Tone::Warning,
                tr("No sandbox is ready, so triggers, Telegram and teammates cannot run. Their work waits."));
            offer(tr("Set up a sandbox"), [&session] { session.open("/config/sandbox"); });
        }
    };
    connect(&session.directory, &Directory::readinessChanged, this, refresh);
    // Once it has a parent, or it would show as a window.
    QTimer::singleShot(0, this, refresh);
}

} // namespace bazilion
