#include "core/base/version.h"
#include "core/protocol/restart.h"
#include "service/api/handlers/handlers.h"
#include "service/domain/settings/settings.h"
#include "service/platform/service_process.h"

namespace bazilion {

void addServiceMethods(Dispatcher& api, Services& services, TurnRunner& turns, std::function<void()> stopService) {
    const ServiceInfo info{protocolVersion, std::string(version()), ::getpid(), services.home.root,
                           services.clock.now()};
    api.reads(rpc::hello, [info](Transaction& tx, const HelloParams& params) -> Result<ServiceInfo> {
        if (params.protocolVersion != protocolVersion) {
            return fail(ErrorCode::Conflict,
                        "This client speaks protocol {}, and the running service (Bazilion {}) speaks {}. End its "
                        "process, {}, and start the service of the client's version.",
                        params.protocolVersion, info.version, protocolVersion, info.pid);
        }
        TRY(settings::checkClient(tx, params.environment));
        return info;
    });
    api.on(rpc::serviceStatus, [info](Empty, const Caller&) -> Result<ServiceInfo> { return info; });
    api.onResponding(rpc::serviceRestart,
                     [info, stopService, &turns](Empty, const Caller& caller, const auto& respond) -> Status {
                         TRY(checkCanRestart());
                         if (!TRY(turns.closeWhenIdle(caller.stop, checkCanRestart))) {
                             return fail(ErrorCode::Cancelled, "The restart was called off.");
                         }
                         respond(info);
                         requestRestart();
                         stopService();
                         return {};
                     });
    api.onResponding(rpc::serviceStop,
                     [info, stop = std::move(stopService)](Empty, const Caller&, const auto& respond) {
                         respond(info);
                         stop();
                         return Status();
                     });
    api.on(rpc::serviceMethods,
           [&api](Empty, const Caller&) { return Result<std::vector<MethodReference>>(api.reference()); });
    api.on(rpc::subscribe, [](const SubscribeParams& params, const Caller& caller) {
        caller.seat->subscribe(params);
        return Status();
    });
}

} // namespace bazilion
