#include "service/api/http/call.h"

namespace bazilion::rest {
namespace {

constexpr std::chrono::seconds longestSilence{25};

} // namespace

Result<Json> Call::invoke(std::string_view method, const Json& params) const {
    Json result;
    TRY(site.dispatcher.dispatch(method, params, caller, [&](const Json& reply) { result = reply; }));
    return result;
}

void Call::follow(Feed& feed, Outlet& outlet, const std::function<bool(const Feed::Batch&)>& take) const {
    // What waits when the server stops is still sent: it holds the end of each turn.
    for (bool open = true; open;) {
        const auto deadline = deadlineAfter(longestSilence);
        open = outlet.wait(&feed.news(), deadline);
        const auto batch = feed.take();
        const bool isDue = site.services.clock.now() >= visitor.token.expiresAt.value_or(Timestamp::max());
        if ((feed.takeDoubt() || isDue) && !site.gate.stillAdmits(head)) {
            return;
        }
        const bool wasSilent = std::chrono::steady_clock::now() >= deadline;
        if ((!batch.events.empty() || wasSilent) && !take(batch)) {
            return;
        }
    }
}

std::string eventFrame(std::string_view json) {
    return fmt::format("data: {}\n\n", json);
}

} // namespace bazilion::rest
