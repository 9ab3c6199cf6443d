#include "service/turns/capabilities.h"

#include "service/tools/coding/coding_tools.h"
#include "service/tools/mail/mail_tools.h"
#include "service/tools/memory/memory_tools.h"
#include "service/tools/person/person_tools.h"
#include "service/tools/secret_variables.h"

namespace bazilion {
namespace {

/// What a tool is of no use without. `Coding` and `Scoped` need nothing.
enum class Use { Coding, Scoped, Writing, Reading, Asking };

/// A tool, and whether each kind of turn gets it.
struct Capability {
    Tool (*make)();
    bool localOnHost;
    bool localInSandbox;
    bool isProtected;
    Use use = Use::Coding;

    bool isOfUse(const Company& company) const {
        switch (use) {
        case Use::Writing: return !company.book.entries.empty();
        case Use::Reading: return !company.book.entries.empty() || company.book.hasMail;
        case Use::Asking: return company.personIsLive;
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

std::string reasonForTool(Use use, bool offered, Boundary boundary) {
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

Capabilities capabilitiesOf(Boundary boundary, const Company& company) {
    Capabilities capabilities;
    for (const auto& capability : capabilityTable) {
        if (capability.offeredWithin(boundary) && capability.isOfUse(company)) {
            capabilities.tools.push_back(capability.make());
        }
    }
    if (runsOnHost(boundary)) {
        capabilities.environment = siftSecrets(serviceEnvironment()).harmless;
    }
    return capabilities;
}

Result<RouteTools> describeRoute(Transaction& tx, Route route, const mail::AddressBook& book) {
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
            capability.offeredWithin(boundary) && capability.isOfUse({book, route != Route::Unattended});
        described.tools.push_back(
            {capability.make().spec.name, offered, reasonForTool(capability.use, offered, boundary)});
    }
    return described;
}

} // namespace bazilion
