#include "core/text/strings.h"
#include "service/api/handlers/handlers.h"
#include "service/domain/providers/providers.h"
#include "service/turns/reach.h"

namespace bazilion {
namespace {

Result<Provider> addProvider(Services& services, AddProviderParams params, std::stop_token stop) {
    params.name = TRY(providers::validProviderName(params.name));
    if (params.url) {
        params.url = TRY(normalisedUrl(*params.url));
    }
    std::optional<SealedSecret> sealed;
    if (const auto key = TRY(normalisedKey(params.key.value_or(""))); !key.empty()) {
        sealed = TRY(services.vault.seal(providers::secretName(params.name), key, stop));
    }
    return services.database.write([&](Transaction& tx) { return providers::save(tx, params, sealed); });
}

Result<Provider> storedProvider(Services& services, const std::string& name) {
    return services.database.read([&](Transaction& tx) { return providers::get(tx, name); });
}

Result<std::vector<ModelInfo>> modelsOf(Services& services, const Provider& provider, std::stop_token stop) {
    if (!provider.models.empty()) {
        return provider.models;
    }
    return askForModels(TRY(endpointOf(services, provider, stop)), services.http, stop);
}

/// Without a key it uses the one that a turn would send to that very address.
Result<std::vector<ModelInfo>> probeServer(Services& services, const ProbeProviderParams& params,
                                           std::stop_token stop) {
    Endpoint endpoint{.api = params.api, .url = TRY(normalisedUrl(params.url))};
    endpoint.key = TRY(normalisedKey(params.key.value_or("")));
    if (endpoint.key.empty()) {
        const auto added = TRY(services.database.read(providers::list));
        const auto known = std::ranges::find(added, endpoint.url, &Provider::url);
        endpoint = TRY(endpointOf(
            services, known != added.end() ? *known : Provider{.api = params.api, .url = endpoint.url}, stop));
    }
    return askForModels(endpoint, services.http, stop);
}

Result<ProviderTest> testProvider(Services& services, const TestProviderParams& params, std::stop_token stop) {
    const auto provider = TRY(storedProvider(services, params.name));
    auto name = params.model.value_or("");
    if (name.empty()) {
        const auto models = TRY(modelsOf(services, provider, stop));
        if (models.empty()) {
            return fail(ErrorCode::ProviderFailed, "{} lists no model. Load one there, or name the one to test.",
                        provider.url);
        }
        name = models.front().id;
    }
    const auto endpoint = TRY(endpointOf(services, provider, stop));
    const auto question = std::make_shared<Message>(Message{.parts = {TextPart{"Reply with the one word: ready"}}});
    // A model that rambles or thinks at length has passed long before it ends.
    constexpr std::size_t enoughBytes = 200;
    std::stop_source enough;
    const std::stop_callback onStop(stop, [&] { enough.request_stop(); });
    Message reply;
    const auto grew = [&] {
        const auto thoughts = reply.all<ThinkingPart>();
        if (reply.text().size() + (thoughts.empty() ? 0 : thoughts.back()->text.size()) > enoughBytes) {
            enough.request_stop();
        }
    };
    const Stopwatch stopwatch;
    const auto streamed =
        openModel(endpoint, name, services.http, services.clock)
            ->stream({"You are being tested for a connection.", {question}}, reply, grew, enough.get_token());
    if (!streamed && (!enough.stop_requested() || stop.stop_requested())) {
        return std::unexpected(streamed.error().error);
    }
    return ProviderTest{
        .model = name, .durationMs = stopwatch.elapsed().count(), .reply = headline(reply.text(), enoughBytes)};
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
