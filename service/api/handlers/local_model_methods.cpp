#include "service/api/handlers/handlers.h"
#include "service/domain/providers/local_models.h"

namespace bazilion {

void addLocalModelMethods(Dispatcher& api, Services& services) {
    api.on(rpc::modelList, [&services](Empty, const Caller&) -> Result<LocalModels> {
        const auto server = findLlamaServer();
        return LocalModels{TRY(services.downloads.list()), local_models::suggested(),
                           server ? std::nullopt : std::optional(server.error().message)};
    });
    api.on(rpc::modelPull, [&services](const PullParams& params, const Caller& caller) {
        return services.downloads.pull(params, caller.stop);
    });
    api.on(rpc::modelPause,
           [&services](const LocalModelId& params, const Caller&) { return services.downloads.pause(params.id); });
    api.on(rpc::modelRemove, [&services](const LocalModelId& params, const Caller&) -> Status {
        const auto model = TRY(services.downloads.pause(params.id));
        services.llama.stop(model.id);
        // First, since that may be what makes room for the change to the store.
        if (!model.source.starts_with('/')) {
            removeTree(services.home.localModel(model.id));
        }
        return services.database.cleanUp([&](Transaction& tx) { return local_models::remove(tx, model); });
    });
}

} // namespace bazilion
