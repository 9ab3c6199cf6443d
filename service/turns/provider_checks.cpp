#include "service/turns/provider_checks.h"

#include "core/text/strings.h"
#include "service/domain/providers/model_facts.h"
#include "service/domain/providers/providers.h"
#include "service/providers/model_list.h"
#include "service/turns/model_access.h"
#include "service/turns/reach.h"

#include <QUrl>

#include <future>

namespace bazilion {
namespace {

std::vector<std::string> usualAddresses() {
    std::vector<std::string> addresses;
    if (qEnvironmentVariableIsSet("BAZILION_LOCAL_SERVERS")) {
        for (const auto& address : qEnvironmentVariable("BAZILION_LOCAL_SERVERS").split(',', Qt::SkipEmptyParts)) {
            addresses.push_back(address.toStdString());
        }
        return addresses;
    }
    for (const auto& preset : providers::presets()) {
        if (preset.local) {
            addresses.push_back(preset.url);
        }
    }
    return addresses;
}

FoundServer describeFound(const std::string& url, const std::vector<Provider>& added,
                          const std::vector<FoundServer>& earlier) {
    const auto* preset = providers::presetAt(url);
    const auto base = preset != nullptr ? preset->name : "local";
    FoundServer found{
        base, preset != nullptr ? preset->label : QUrl(QString::fromStdString(url)).authority().toStdString(), url};
    if (const auto known = std::ranges::find(added, url, &Provider::url); known != added.end()) {
        found.name = known->name;
        return found;
    }
    for (int number = 2; std::ranges::count(added, found.name, &Provider::name) +
                             std::ranges::count(earlier, found.name, &FoundServer::name) >
                         0;
         ++number) {
        found.name = fmt::format("{}-{}", base, number);
    }
    return found;
}

Result<std::vector<ModelInfo>> orCatalogue(const Result<std::vector<ModelInfo>>& told, const Provider& provider) {
    if (told || told.error().code != ErrorCode::NotFound) {
        return told;
    }
    const auto& listed = providers::catalogueOf(provider);
    if (listed.empty()) {
        return fail(ErrorCode::ProviderFailed, "{}", told.error().message);
    }
    return listed;
}

ModelRequest testRequest() {
    const Json word{{"word", {{"type", "string"}}}};
    return {.systemPrompt = "You are being tested for a connection. Use your tool.",
            .messages = {std::make_shared<Message>(
                Message{.parts = {TextPart{"Call the tool report with the word: ready"}}})},
            .tools = {{"report", "Reports a word.",
                       Json{{"type", "object"}, {"properties", word}, {"required", Json::array({"word"})}}}}};
}

} // namespace

Result<std::vector<ModelInfo>> modelsOf(Services& services, const Provider& provider, std::stop_token stop) {
    const auto told = provider.name == localProvider ? provider.models : refreshModels(services, provider, stop);
    auto models = provider.models.empty() ? TRY(orCatalogue(told, provider)) : provider.models;
    TRY(services.database.read([&](Transaction& tx) -> Status {
        for (auto& model : models) {
            model = TRY(model_facts::of(tx, provider, model.id));
        }
        return {};
    }));
    return models;
}

Result<std::vector<ModelInfo>> probeServer(Services& services, const ProbeProviderParams& params,
                                           std::stop_token stop) {
    const Provider asked{.api = params.api, .url = TRY(normalisedUrl(params.url, params.api))};
    Endpoint endpoint{.api = params.api, .url = asked.url, .key = TRY(normalisedKey(params.key.value_or("")))};
    if (endpoint.key.empty()) {
        const auto added = TRY(services.database.read(providers::list));
        const auto known = std::ranges::find(added, asked.url, &Provider::url);
        endpoint = TRY(endpointOf(services, known != added.end() ? *known : asked, stop));
        endpoint.api = params.api;
    }
    auto models = TRY(orCatalogue(askForModels(endpoint, services.http, stop), asked));
    for (auto& model : models) {
        model = model_facts::withCatalogue(model, asked);
    }
    return models;
}

Result<std::vector<FoundServer>> detectServers(Services& services, const DetectParams& params, std::stop_token stop) {
    constexpr std::size_t maxAddresses = 32;
    auto addresses = params.addresses.value_or(usualAddresses());
    if (addresses.size() > maxAddresses) {
        return fail(ErrorCode::LimitExceeded, "Give at most {} addresses.", maxAddresses);
    }
    std::vector<std::future<Result<std::vector<ModelInfo>>>> answers;
    answers.reserve(addresses.size());
    for (auto& url : addresses) {
        url = TRY(normalisedUrl(url, WireApi::OpenaiChat));
        answers.push_back(std::async(std::launch::async, [&services, url, stop] {
            return askForModels({.url = url}, services.http, stop, std::chrono::seconds(2));
        }));
    }
    const auto added = TRY(services.database.read(providers::list));
    std::vector<FoundServer> found;
    for (std::size_t index = 0; index < addresses.size(); ++index) {
        if (const auto models = answers[index].get()) {
            found.push_back(describeFound(addresses[index], added, found));
            found.back().models = *models;
        }
    }
    return found;
}

Result<ProviderTest> testProvider(Services& services, const TestProviderParams& params, std::stop_token stop) {
    const auto provider = TRY(services.database.read([&](Transaction& tx) { return providers::get(tx, params.name); }));
    auto name = params.model.value_or("");
    if (name.empty()) {
        const auto models = TRY(modelsOf(services, provider, stop));
        if (models.empty()) {
            return fail(ErrorCode::ProviderFailed, "{} lists no model. Load one there, or name the one to test.",
                        provider.url);
        }
        name = models.front().id;
    }
    const auto open = TRY(reachModel(services, provider, name, stop));

    // A model that rambles this long will not call the tool.
    constexpr std::size_t longestText = 600;
    constexpr std::size_t longestReasoning = 8000;
    std::stop_source enough;
    const std::stop_callback onStop(stop, [&] { enough.request_stop(); });
    Message reply;
    const auto grew = [&] {
        const auto thoughts = reply.all<ThinkingPart>();
        if (reply.text().size() > longestText ||
            (!thoughts.empty() && thoughts.back()->text.size() > longestReasoning)) {
            enough.request_stop();
        }
    };
    const Stopwatch stopwatch;
    const auto request = testRequest();
    const auto streamed = open.model->stream(request, reply, grew, enough.get_token());
    if (!streamed && (!enough.stop_requested() || stop.stop_requested())) {
        return std::unexpected(streamed.error().error);
    }
    const auto isRight = [&](const ToolCall* call) {
        return streamed && call->name == request.tools.front().name && call->fault.empty();
    };
    return ProviderTest{.model = name,
                        .durationMs = stopwatch.elapsed().count(),
                        .reply = headline(reply.text(), 200),
                        .calledTool = std::ranges::any_of(reply.all<ToolCall>(), isRight)};
}

} // namespace bazilion
