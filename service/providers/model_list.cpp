#include "service/providers/model_list.h"

#include "service/providers/failures.h"
#include "service/providers/wire/dialect.h"

#include <algorithm>

namespace bazilion {
namespace {

/// Where a server tells the window that a model was loaded with, which its list of models does not.
struct WindowRoute {
    std::string_view owner; ///< What the list says in `owned_by`.
    std::string_view path;
    std::string_view list;
    std::string_view id;
    std::string_view window;
};

constexpr std::array windowRoutes{
    WindowRoute{"library", "/api/ps", "models", "name", "context_length"},                      // Ollama
    WindowRoute{"organization_owner", "/api/v0/models", "data", "id", "loaded_context_length"}, // LM Studio
};

} // namespace

Result<std::vector<ModelInfo>> askForModels(const Endpoint& endpoint, HttpClient& http, std::stop_token stop,
                                            Milliseconds patience) {
    const auto& dialect = dialectOf(endpoint.api);
    const auto get = [&](const std::string& url) -> Result<Json> {
        const auto response =
            http.send({.url = url, .headers = dialect.headers(endpoint.key), .silenceLimit = patience}, stop);
        if (!response) {
            return std::unexpected(connectionFailure(endpoint, response.error()).error);
        }
        if (!response->succeeded()) {
            return fail(response->status == 404 ? ErrorCode::NotFound : ErrorCode::ProviderFailed, "{}",
                        refusalFailure(endpoint, *response, {}).error.message);
        }
        return parseJson(response->body).value_or(Json());
    };
    const auto body = TRY(get(endpoint.url + std::string(dialect.modelsPath)));
    auto models = dialect.models(body);
    if (!models) {
        return std::unexpected(nonsenseFailure(endpoint, "not with a list of models").error);
    }
    std::erase_if(*models, [](const ModelInfo& model) { return model.id.empty(); });
    for (const auto& route : windowRoutes) {
        const auto isOwned = [&](const Json& model) { return stringAt(model, "owned_by") == route.owner; };
        if (!endpoint.url.ends_with("/v1") || std::ranges::none_of(arrayAt(body, "data"), isOwned)) {
            continue;
        }
        const auto loaded =
            get(endpoint.url.substr(0, endpoint.url.size() - 3) + std::string(route.path)).value_or(Json());
        for (const Json& each : arrayAt(loaded, route.list)) {
            if (const auto model = std::ranges::find(*models, stringAt(each, route.id), &ModelInfo::id);
                model != models->end()) {
                model->contextWindow = countAt(each, route.window);
            }
        }
    }
    return std::move(*models);
}

} // namespace bazilion
