#include "service/tools/integrations.h"

#include "service/domain/settings/settings.h"
#include "service/tools/browser/browsers.h"
#include "service/tools/mcp/mcp_hub.h"

namespace bazilion {

Integrations::Integrations(Database& store, Vault& secrets, HttpClient& client, EventBus& bus)
    : database(store), vault(secrets), http(client), events(bus), browsers(std::make_shared<Browsers>(*this)),
      mcp(std::make_unique<McpHub>(*this)) {
    // A page that is left open must not go on under the old guard.
    bus.listen([weak = std::weak_ptr(browsers)](const PublishedEvent& published) {
        const auto change = changeIn(published);
        if (change && (change->id == setting::browserEnabled.key || change->id == setting::allowPrivateNetwork.key)) {
            if (const auto alive = weak.lock()) {
                alive->retire();
            }
        }
    });
}

Integrations::~Integrations() = default;

void Integrations::stop() {
    browsers->retire();
    mcp.reset();
    browsers.reset();
}

Result<std::chrono::seconds> Integrations::idleLimit() const {
    const auto seconds =
        TRY(database.read([](Transaction& tx) { return settings::valueOf(tx, setting::idleSeconds); }));
    return std::chrono::seconds(std::stoll(seconds));
}

} // namespace bazilion
