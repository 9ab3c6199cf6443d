#include "service/api/handlers/handlers.h"
#include "service/api/http/server.h"
#include "service/domain/tokens/tokens.h"

namespace bazilion {

void addRemoteMethods(Dispatcher& api, Services& services, rest::Server& server) {
    api.writes(rpc::tokenCreate, access_tokens::create);
    api.reads(rpc::tokenList, [](Transaction& tx, Empty) { return access_tokens::list(tx); });
    api.removes(rpc::tokenRevoke, access_tokens::revoke);
    api.on(rpc::remoteStatus, [&server](Empty, const Caller&) { return server.followSettings(); });
    api.on(rpc::remoteInvite, [&services, &server](const InviteParams& params, const Caller&) -> Result<Invitation> {
        const auto status = TRY(server.followSettings());
        if (!status.url) {
            return fail(ErrorCode::Unavailable, "{}",
                        status.problem.value_or("HTTP is off. Give it a port in Settings, or with: bazilion config set "
                                                "BAZILION_HTTP_PORT 4321"));
        }
        const auto made =
            TRY(services.database.write([&](Transaction& tx) { return access_tokens::invite(tx, params); }));
        // A browser sends no fragment, so the secret stays out of a proxy's log.
        return Invitation{made, status.publicOrigin.value_or(*status.url) + "/#code=" + made.token};
    });
}

} // namespace bazilion
