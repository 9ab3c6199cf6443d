#include "service/tools/browser/browsers.h"

#include "service/domain/settings/settings.h"
#include "service/tools/secret_variables.h"
#include "service/tools/web/web_tools.h"

namespace bazilion {
namespace {

Path browserStateIn(const Path& agentHome) {
    return agentHome / "browser.json";
}

} // namespace

Result<Json> Browsers::act(const Path& agentHome, std::string_view action, Json arguments, std::stop_token stop) {
    return TRY(acquire(stop))->act(browserStateIn(agentHome), action, std::move(arguments), stop);
}

Result<BrowserReport> Browsers::test(std::stop_token stop) {
    const auto browser = TRY(acquire(stop));
    const auto enabled = TRY(
        m_integrations.database.read([](Transaction& tx) { return settings::valueOf(tx, setting::browserEnabled); }));
    return BrowserReport{enabled == "on", stringAt(browser->versions(), "node"),
                         stringAt(browser->versions(), "chromium")};
}

Status Browsers::reset(const Path& agentHome, std::stop_token stop) {
    if (m_browser.isRunning()) {
        TRY(TRY(acquire(stop))->forget(browserStateIn(agentHome), stop));
    }
    removeTree(browserStateIn(agentHome));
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
