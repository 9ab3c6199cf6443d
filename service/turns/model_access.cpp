#include "service/turns/model_access.h"

#include "service/domain/providers/local_models.h"
#include "service/domain/providers/model_facts.h"
#include "service/domain/providers/presets.h"
#include "service/providers/model_list.h"
#include "service/tools/secret_variables.h"
#include "service/turns/reach.h"

namespace bazilion {
namespace {

/// Holds the server only during a call, so that a turn which waits does not keep another model from loading.
class ModelOnThisComputer : public Model {
public:
    ModelOnThisComputer(Services& services, LlamaServers::Spec spec, ModelInfo facts)
        : m_services(services), m_spec(std::move(spec)), m_facts(std::move(facts)) {}

    std::expected<void, ModelFailure> stream(const ModelRequest& request, Message& reply,
                                             const std::function<void()>& grew, std::stop_token stop) override {
        const auto lease = m_services.llama.acquire(m_spec, stop);
        if (!lease) {
            return std::unexpected(ModelFailure{lease.error()});
        }
        if (std::exchange(m_key, (*lease)->key) != (*lease)->key) {
            auto endpoint = **lease;
            endpoint.reasoningOff = providers::presetNamed("llamacpp")->reasoningOff;
            m_model = openModel(endpoint, m_facts, m_services.http, m_services.clock);
        }
        return m_model->stream(request, reply, grew, stop);
    }

private:
    Services& m_services;
    LlamaServers::Spec m_spec;
    ModelInfo m_facts;
    std::string m_key; ///< Each run of the server has its own.
    std::unique_ptr<Model> m_model;
};

Result<ModelInfo> factsOf(Services& services, const Provider& provider, const std::string& id) {
    return services.database.read([&](Transaction& tx) { return model_facts::of(tx, provider, id); });
}

Result<OpenModel> reachLocalModel(Services& services, const Provider& provider, const std::string& id,
                                  std::stop_token stop) {
    const auto stored = TRY(services.database.read([&](Transaction& tx) { return local_models::get(tx, id); }));
    if (stored.state != LocalModelState::Ready) {
        return fail(ErrorCode::Unavailable,
                    "{} is not downloaded yet. Follow or resume that with: bazilion model pull {}", stored.model,
                    stored.source);
    }
    auto facts = TRY(factsOf(services, provider, stored.id));
    LlamaServers::Spec spec{stored.id, stored.path, facts.contextWindow.value(),
                            siftSecrets(serviceEnvironment()).harmless};
    const auto lease = TRY(services.llama.acquire(spec, stop));
    // The server gives a model no more than it was trained for.
    const auto told = askForModels(*lease, services.http, stop).value_or(std::vector<ModelInfo>());
    if (!told.empty() && told.front().contextWindow.value_or(spec.window) < spec.window) {
        facts.contextWindow = told.front().contextWindow;
        TRY(services.database.write(
            [&](Transaction& tx) { return model_facts::remember(tx, provider, {{stored.id, facts.contextWindow}}); }));
    }
    auto model = std::make_unique<ModelOnThisComputer>(services, std::move(spec), facts);
    return OpenModel{std::move(facts), std::move(model)};
}

} // namespace

Result<OpenModel> reachModel(Services& services, const Provider& provider, const std::string& id,
                             std::stop_token stop) {
    using namespace std::chrono_literals;
    if (provider.name == localProvider) {
        return reachLocalModel(services, provider, id, stop);
    }
    const auto endpoint = TRY(endpointOf(services, provider, stop));
    const auto askedAt =
        TRY(services.database.read([&](Transaction& tx) { return model_facts::askedAt(tx, provider); }));
    // A server on this computer may be loaded with another window at any time, and is quick to ask.
    if (!askedAt ||
        std::chrono::abs(services.clock.now() - *askedAt) > (isOnThisComputer(provider.url) ? 1min : 60min)) {
        // A server with no list may still answer the turn. One whose list failed is asked again by the next.
        if (const auto told = askForModels(endpoint, services.http, stop, 3s);
            told || told.error().code == ErrorCode::NotFound) {
            TRY(services.database.write([&](Transaction& tx) {
                return model_facts::remember(tx, provider, told.value_or(std::vector<ModelInfo>()));
            }));
        }
    }
    auto facts = TRY(factsOf(services, provider, id));
    auto model = openModel(endpoint, facts, services.http, services.clock);
    return OpenModel{std::move(facts), std::move(model)};
}

Result<std::vector<ModelInfo>> refreshModels(Services& services, const Provider& provider, std::stop_token stop) {
    auto told = TRY(askForModels(TRY(endpointOf(services, provider, stop)), services.http, stop));
    TRY(services.database.cleanUp([&](Transaction& tx) { return model_facts::remember(tx, provider, told); }));
    return told;
}

} // namespace bazilion
