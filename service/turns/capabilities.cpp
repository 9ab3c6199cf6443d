#include "service/turns/capabilities.h"

#include "service/domain/mcp/mcp_servers.h"
#include "service/domain/settings/settings.h"
#include "service/tools/browser/browser_tools.h"
#include "service/tools/coding/coding_tools.h"
#include "service/tools/mail/mail_tools.h"
#include "service/tools/memory/memory_tools.h"
#include "service/tools/person/person_tools.h"
#include "service/tools/secret_variables.h"
#include "service/tools/web/web_tools.h"

namespace bazilion {
namespace {

/// What a tool is of no use without. `Coding`, `Scoped` and `Fetching` need nothing.
enum class Use { Coding, Scoped, Writing, Reading, Asking, Fetching, Searching, Browsing, Mcp };

/// A tool, and whether each kind of turn gets it.
struct Capability {
    Tool (*make)(); ///< Null for the browser's tools and MCP's, which are many.
    bool localOnHost;
    bool localInSandbox;
    bool isProtected;
    Use use = Use::Coding;

    bool isOfUse(const Company& company, Outlets outlets) const {
        switch (use) {
        case Use::Writing: return !company.book.entries.empty();
        case Use::Reading: return !company.book.entries.empty() || company.book.hasMail;
        case Use::Asking: return company.personIsLive;
        case Use::Searching: return outlets.search;
        case Use::Browsing: return outlets.browser;
        case Use::Mcp:
        case Use::Fetching:
        case Use::Coding:
        case Use::Scoped: break;
        }
        return true;
    }

    bool offeredWithin(Boundary boundary) const {
        if (boundary.kind == TurnKind::Protected) {
            return isProtected;
        }
        return boundary.sandbox == SandboxKind::Off ? localOnHost : localInSandbox;
    }
};

// clang-format off
constexpr std::array capabilityTable{
    //         tool                        local   local in   protected
    //                                             a sandbox
    Capability{coding::readTool,           true,   false,     false},
    Capability{coding::writeTool,          true,   false,     false},
    Capability{coding::editTool,           true,   false,     false},
    Capability{coding::bashTool,           true,   true,      true},
    Capability{coding::grepTool,           true,   false,     false},
    Capability{coding::findTool,           true,   false,     false},
    Capability{coding::lsTool,             true,   false,     false},
    Capability{memory_tools::memoryWrite,  true,   true,      true,  Use::Scoped},
    Capability{memory_tools::memorySearch, true,   true,      true,  Use::Scoped},
    Capability{memory_tools::memoryRead,   true,   true,      true,  Use::Scoped},
    Capability{memory_tools::memoryList,   true,   true,      true,  Use::Scoped},
    Capability{memory_tools::homeRead,     true,   true,      true,  Use::Scoped},
    Capability{memory_tools::homeWrite,    true,   true,      true,  Use::Scoped},
    Capability{memory_tools::homeList,     true,   true,      true,  Use::Scoped},
    Capability{mail_tools::sendMessage,    true,   true,      true,  Use::Writing},
    Capability{mail_tools::readInbox,      true,   true,      true,  Use::Reading},
    Capability{mail_tools::waitForReply,   true,   true,      true,  Use::Writing},
    Capability{mail_tools::approvalStatus, true,   true,      true,  Use::Writing},
    Capability{person_tools::userMdGet,    true,   true,      true,  Use::Scoped},
    Capability{person_tools::userMdWrite,  true,   true,      true,  Use::Scoped},
    Capability{person_tools::deliverFile,  true,   true,      true,  Use::Scoped},
    Capability{person_tools::askUser,      true,   true,      true,  Use::Asking},
    Capability{web_tools::webFetch,        true,   true,      true,  Use::Fetching},
    Capability{web_tools::webSearch,       true,   true,      false, Use::Searching},
    Capability{nullptr,                    true,   true,      false, Use::Browsing},
    Capability{nullptr,                    true,   true,      false, Use::Mcp},
};
// clang-format on

bool runsOnHost(Boundary boundary) {
    return boundary.kind == TurnKind::Local && boundary.sandbox == SandboxKind::Off;
}

std::string reasonForKind(Route route, Boundary boundary) {
    if (route == Route::Telegram) {
        return "A message from Telegram is always protected.";
    }
    if (route == Route::Unattended) {
        return "Work that no person started is always protected.";
    }
    if (boundary.kind == TurnKind::Protected) {
        return "BAZILION_PUBLIC_ORIGIN is set, so all chat is protected, from this computer too.";
    }
    return runsOnHost(boundary) ? "You are chatting directly, and BAZILION_PUBLIC_ORIGIN is unset."
                                : "You are chatting directly, and BAZILION_BASH_SANDBOX asks for a sandbox.";
}

std::string reasonForOutlet(Use use, bool offered, Boundary boundary) {
    if (use == Use::Fetching) {
        return boundary.kind == TurnKind::Protected
                   ? "Reads public addresses alone, with no credentials."
                   : "Reads public addresses, and private ones with BROWSER_ALLOW_PRIVATE_NETWORK.";
    }
    if (boundary.kind == TurnKind::Protected) {
        return "Left out of every protected turn.";
    }
    if (use == Use::Searching) {
        return offered ? "Asks the search that you set up." : "Left out until BRAVE_API_KEY or SEARXNG_URL is set.";
    }
    if (use == Use::Browsing) {
        return offered ? "Drives a Chromium of its own on this computer." : "Left out until BROWSER_ENABLED is on.";
    }
    return offered ? "Runs in that MCP server, outside any sandbox." : "Left out, because it is switched off.";
}

/// A row for each server, since their tools may be hundreds.
Status describeMcpServers(Transaction& tx, const std::string& agentId, bool isWithinReach, Boundary boundary,
                          std::vector<ToolGrant>& grants) {
    const auto switchedOff = TRY(mcp_servers::switchedOffFor(tx, agentId));
    for (const auto& server : TRY(mcp_servers::list(tx))) {
        const bool offered = isWithinReach && server.config.enabled && !switchedOff.contains({server.config.name, ""});
        grants.push_back(
            {fmt::format("mcp__{}__*", server.config.name), offered, reasonForOutlet(Use::Mcp, offered, boundary)});
    }
    return {};
}

std::string reasonForTool(Use use, bool offered, Boundary boundary) {
    if (use == Use::Fetching || use == Use::Searching || use == Use::Browsing) {
        return reasonForOutlet(use, offered, boundary);
    }
    if (use == Use::Scoped) {
        return "Reaches only what is this Agent's or its Team's.";
    }
    if (use == Use::Asking) {
        return offered ? "Only while you are live, in the app, at a terminal or on your phone."
                       : "Left out, because nobody is there to answer.";
    }
    if (use != Use::Coding) {
        return offered ? "Reaches this Agent's own mail, along the edges of the policy."
                       : "Left out, because it has nobody to write to.";
    }
    if (!offered) {
        return "Left out, because it reaches files outside the sandbox.";
    }
    if (runsOnHost(boundary)) {
        return "Runs on this computer, as you.";
    }
    return fmt::format("Runs offline in a fresh {} sandbox.",
                       boundary.sandbox == SandboxKind::Docker ? "Docker" : "Bubblewrap");
}

} // namespace

Result<Outlets> Outlets::read(Transaction& tx) {
    return Outlets{TRY(web_tools::canSearch(tx)), TRY(settings::valueOf(tx, setting::browserEnabled)) == "on"};
}

Capabilities capabilitiesOf(Boundary boundary, const Company& company, Outlets outlets) {
    Capabilities capabilities;
    for (const auto& capability : capabilityTable) {
        if (!capability.offeredWithin(boundary) || !capability.isOfUse(company, outlets)) {
            continue;
        }
        if (capability.use == Use::Mcp) {
            capabilities.reachesMcp = true;
        } else if (capability.use == Use::Browsing) {
            std::ranges::move(browser_tools::all(), std::back_inserter(capabilities.tools));
        } else {
            capabilities.tools.push_back(capability.make());
        }
    }
    if (runsOnHost(boundary)) {
        capabilities.environment = siftSecrets(serviceEnvironment()).harmless;
    }
    return capabilities;
}

Result<RouteTools> describeRoute(Transaction& tx, Route route, const Agent& agent) {
    const auto book = TRY(mail::addressBookOf(tx, agent));
    const auto outlets = TRY(Outlets::read(tx));
    const auto kind = TRY(kindOfRoute(tx, route));
    const auto boundary = TRY(boundaryOf(tx, kind));
    RouteTools described{.route = route,
                         .kind = kind,
                         .sandbox = boundary.sandbox,
                         .reason = reasonForKind(route, boundary),
                         .credentials =
                             runsOnHost(boundary)
                                 ? "Its provider's key goes to that provider alone. Tools get no secret "
                                   "variable, but can read any file that you can."
                                 : "Its provider's key goes to that provider alone. Commands get no variable "
                                   "of the service's, and cannot see its home."};
    for (const auto& capability : capabilityTable) {
        const bool offered =
            capability.offeredWithin(boundary) && capability.isOfUse({book, route != Route::Unattended}, outlets);
        if (capability.use == Use::Mcp) {
            TRY(describeMcpServers(tx, agent.id, offered, boundary, described.tools));
        } else {
            described.tools.push_back({capability.use == Use::Browsing ? "browser_*" : capability.make().spec.name,
                                       offered, reasonForTool(capability.use, offered, boundary)});
        }
    }
    return described;
}

} // namespace bazilion
