#include "service/tools/browser/browsers.h"

#include "service/domain/settings/settings.h"
#include "service/tools/secret_variables.h"
#include "service/tools/web/web_tools.h"

namespace bazilion {
namespace {

/// Apart from the Agent's folder, so that its sign-ins stay out of backups.
Path browserStateOf(const Home& home, const std::string& agentId) {
    return home.root / "browser" / (agentId + ".json");
}

Result<bool> isBrowserOn(Transaction& tx) {
    return TRY(settings::valueOf(tx, setting::browserEnabled)) == "on";
}

} // namespace

Result<Json> Browsers::act(const Home& home, const std::string& agentId, std::string_view action, Json arguments,
                           std::stop_token stop) {
    if (!TRY(m_integrations.database.read(isBrowserOn))) {
        return fail(ErrorCode::Denied, "The person has switched the browser off. Go on without it.");
    }
    TRY(makeFolder(browserStateOf(home, agentId).parent_path()));
    return TRY(acquire(stop))->act(browserStateOf(home, agentId), action, std::move(arguments), stop);
}

Result<BrowserReport> Browsers::test(std::stop_token stop) {
    const auto browser = TRY(acquire(stop));
    const bool enabled = TRY(m_integrations.database.read(isBrowserOn));
    return BrowserReport{enabled, stringAt(browser->versions(), "node"), stringAt(browser->versions(), "chromium")};
}

Status Browsers::reset(const Home& home, const std::string& agentId, std::stop_token stop) {
    if (m_browser.isRunning()) {
        TRY(TRY(acquire(stop))->forget(browserStateOf(home, agentId), stop));
    }
    removeTree(browserStateOf(home, agentId));
    return {};
}

Result<std::shared_ptr<Browser>> Browsers::acquire(std::stop_token stop) {
    const auto start = [&]() -> Result<std::unique_ptr<Browser>> {
        return Browser::start(TRY(web_tools::guardOf(m_integrations.database, TurnKind::Local)),
                              siftSecrets(serviceEnvironment()).harmless, stop);
    };
    return m_browser.acquire(TRY(m_integrations.idleLimit()), start, stop);
}

} // namespace bazilion
