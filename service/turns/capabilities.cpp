#include "service/turns/capabilities.h"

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

using Use = Capability::Use;

// clang-format off
constexpr std::array capabilityRows{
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
    Capability{mail_tools::approvalStatus, true,   true,      true,  Use::Approvals},
    Capability{person_tools::userMdGet,    true,   true,      true,  Use::Scoped},
    Capability{person_tools::userMdWrite,  true,   true,      true,  Use::Scoped},
    Capability{person_tools::deliverFile,  true,   true,      true,  Use::Delivering},
    Capability{person_tools::askUser,      true,   true,      true,  Use::Asking},
    Capability{web_tools::webFetch,        true,   true,      true,  Use::Fetching},
    Capability{web_tools::webSearch,       true,   true,      false, Use::Searching},
    Capability{nullptr,                    true,   true,      false, Use::Browsing},
    Capability{nullptr,                    true,   true,      false, Use::Mcp},
};
// clang-format on

} // namespace

std::span<const Capability> capabilityTable() {
    return capabilityRows;
}

bool runsOnHost(Boundary boundary) {
    return boundary.kind == TurnKind::Local && boundary.sandbox == SandboxKind::Off;
}

Result<Outlets> Outlets::read(Transaction& tx) {
    return Outlets{TRY(web_tools::canSearch(tx)), TRY(settings::valueOf(tx, setting::browserEnabled)) == "on"};
}

Capabilities capabilitiesOf(Boundary boundary, const Company& company, Outlets outlets) {
    Capabilities capabilities;
    for (const auto& capability : capabilityTable()) {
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

} // namespace bazilion
