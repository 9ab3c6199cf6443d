#include "service/turns/route_description.h"

#include "service/domain/mcp/mcp_servers.h"
#include "service/turns/capabilities.h"

namespace bazilion {
namespace {

using Use = Capability::Use;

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
    if (use == Use::Scoped || (use == Use::Delivering && !runsOnHost(boundary))) {
        return "Reaches only what is this Agent's or its Team's.";
    }
    if (use == Use::Asking) {
        return offered ? "Only while you are live, in the app, at a terminal or on your phone."
                       : "Left out, because nobody is there to answer.";
    }
    if (use != Use::Coding && use != Use::Delivering) {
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
    for (const auto& capability : capabilityTable()) {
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
