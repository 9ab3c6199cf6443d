#pragma once

#include "core/protocol/browser.h"
#include "service/browser/browser.h"
#include "service/platform/on_demand.h"
#include "service/tools/integrations.h"

namespace bazilion {

/// The one browser that all Agents share, each in a context of its own.
class Browsers {
public:
    explicit Browsers(Integrations& integrations) : m_integrations(integrations) {}

    Result<Json> act(const Home& home, const std::string& agentId, std::string_view action, Json arguments,
                     std::stop_token stop);
    Result<BrowserReport> test(std::stop_token stop);
    Status reset(const Home& home, const std::string& agentId, std::stop_token stop);
    void retire() { m_browser.retire(); }

private:
    Result<std::shared_ptr<Browser>> acquire(std::stop_token stop);

    Integrations& m_integrations;
    OnDemand<Browser> m_browser;
};

} // namespace bazilion
