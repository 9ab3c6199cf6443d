#pragma once

#include "core/protocol/agents.h"

namespace bazilion {

struct BrowserReport {
    bool enabled = false;
    std::string node;
    std::string chromium;

    static constexpr auto fields() {
        return std::tuple{field("enabled", &BrowserReport::enabled, "Whether local turns get its tools"),
                          field("node", &BrowserReport::node, "Node's version"),
                          field("chromium", &BrowserReport::chromium, "Chromium's version")};
    }
};

namespace rpc {
inline constexpr Method<Empty, BrowserReport> browserTest{"browser.test", "Starts the browser, or says what is missing",
                                                          Pace::Slow};
inline constexpr Method<AgentRef, Empty> browserReset{
    "browser.reset", "Closes an Agent's tabs, and forgets its cookies and sign-ins", Pace::Slow};
} // namespace rpc

} // namespace bazilion
