#include "service/api/handlers/handlers.h"
#include "service/domain/providers/model_facts.h"
#include "service/domain/providers/providers.h"
#include "service/turns/provider_checks.h"

namespace bazilion {
namespace {

Result<Provider> addProvider(Services& services, AddProviderParams params, std::stop_token stop) {
    params.name = TRY(providers::validProviderName(params.name));
    if (params.name == localProvider) {
        return fail(ErrorCode::InvalidInput,
                    "\"{}\" is the provider of the models on this computer. Add one with: bazilion model pull",
                    localProvider);
    }
    const auto base = TRY(services.database.read(
        [&](Transaction& tx) -> Result<Provider> { return providers::startingPoint(tx, params.name); }));
    if (!params.url && base.url.empty()) {
        return fail(ErrorCode::InvalidInput, "\"{}\" {}, so it needs an address: add --url URL.", params.name,
                    providers::presetNamed(params.name) != nullptr ? "has one server for each account"
                                                                   : "is not a preset");
    }
    params.api = params.api.value_or(base.api);
    params.url = TRY(normalisedUrl(params.url.value_or(base.url), *params.api));
    std::optional<SealedSecret> sealed;
    if (const auto key = TRY(normalisedKey(params.key.value_or(""))); !key.empty()) {
        sealed = TRY(services.vault.seal(providers::secretName(params.name), key, stop));
    }
    return services.database.write([&](Transaction& tx) { return providers::save(tx, params, sealed); });
}

Result<Provider> storedProvider(Services& services, const std::string& name) {
    return services.database.read([&](Transaction& tx) { return providers::get(tx, name); });
}

} // namespace

void addProviderMethods(Dispatcher& api, Services& services) {
    using Models = Result<std::vector<ModelInfo>>;
    api.reads(rpc::providerList, [](Transaction& tx, Empty) { return providers::list(tx); });
    api.on(rpc::providerPresets,
           [](Empty, const Caller&) { return Result<std::vector<ProviderPreset>>(providers::presets()); });
    api.on(rpc::providerAdd, [&services](const AddProviderParams& params, const Caller& caller) {
        return addProvider(services, params, caller.stop);
    });
    api.removes(rpc::providerRemove,
                [](Transaction& tx, const ProviderName& params) { return providers::remove(tx, params.name); });
    api.writes(rpc::providerSetModels, providers::setModels);
    api.reads(rpc::modelGet,
              [](Transaction& tx, const ModelRef& params) { return model_facts::ofModel(tx, params.model); });
    api.writes(rpc::modelEdit, providers::editModel);
    api.on(rpc::providerDetect, [&services](const DetectParams& params, const Caller& caller) {
        return detectServers(services, params, caller.stop);
    });
    api.on(rpc::providerModels, [&services](const ProviderName& params, const Caller& caller) -> Models {
        return modelsOf(services, TRY(storedProvider(services, params.name)), caller.stop);
    });
    api.on(rpc::providerProbe, [&services](const ProbeProviderParams& params, const Caller& caller) {
        return probeServer(services, params, caller.stop);
    });
    api.on(rpc::providerTest, [&services](const TestProviderParams& params, const Caller& caller) {
        return testProvider(services, params, caller.stop);
    });
}

} // namespace bazilion
