#include "service/providers/openai_chat/openai_chat.h"

#include <QByteArray>

namespace bazilion::openai_chat {
namespace {

std::vector<std::string> bearerHeaders(const std::string& key) {
    return key.empty() ? std::vector<std::string>() : std::vector{"Authorization: Bearer " + key};
}

/// Each server has its own name for it: vLLM, OpenRouter, Groq, Mistral, llama.cpp.
std::optional<std::int64_t> contextWindowOf(const Json& model) {
    for (const auto* name : {"max_model_len", "context_length", "context_window", "max_context_length"}) {
        if (const auto window = countAt(model, name)) {
            return window;
        }
    }
    return countAt(memberOf(model, "meta"), "n_ctx");
}

/// OpenRouter's, which are strings of dollars for one token. A negative one depends on where it routes the request.
std::optional<Price> priceOf(const Json& pricing) {
    const auto perMillion = [&](std::string_view name) {
        bool isNumber = false;
        const auto dollars = QByteArray::fromStdString(stringAt(pricing, name)).toDouble(&isNumber);
        return isNumber && dollars >= 0 && dollars < 1 ? std::optional(dollars * 1e6) : std::nullopt;
    };
    const auto input = perMillion("prompt");
    const auto output = perMillion("completion");
    if (!input || !output) {
        return std::nullopt;
    }
    return Price{*input, *output, perMillion("input_cache_read"), perMillion("input_cache_write")};
}

/// Hugging Face routes a model to one of several hosts, so the smallest window and the dearest price count.
void addRoutes(ModelInfo& model, const Json& routes) {
    constexpr double dearestPerMillion = 1e6;
    const auto isPrice = [](const Json& price) { return price.is_number() && price >= 0 && price < dearestPerMillion; };
    for (const Json& route : routes) {
        if (const auto window = contextWindowOf(route)) {
            model.contextWindow = std::min(*window, model.contextWindow.value_or(*window));
        }
        const Json& input = memberOf(memberOf(route, "pricing"), "input");
        const Json& output = memberOf(memberOf(route, "pricing"), "output");
        if (isPrice(input) && isPrice(output)) {
            const auto known = model.price.value_or(Price());
            model.price =
                Price{std::max(known.input, input.get<double>()), std::max(known.output, output.get<double>())};
        }
    }
}

std::optional<std::vector<ModelInfo>> modelsIn(const Json& body) {
    // Together answers with the bare list, and Ollama with a null one when it has no model.
    if (!body.is_array() && !body.contains("data")) {
        return std::nullopt;
    }
    std::vector<ModelInfo> models;
    for (const Json& model : body.is_array() ? body : arrayAt(body, "data")) {
        models.push_back({stringAt(model, "id"), contextWindowOf(model), priceOf(memberOf(model, "pricing"))});
        addRoutes(models.back(), arrayAt(model, "providers"));
    }
    return models;
}

} // namespace

const Dialect& dialect() {
    static const Dialect ours{
        .transcriptName = "openai-completions",
        .suffixes = {"/chat/completions", "/responses"},
        .defaultPath = "/v1",
        .headers = bearerHeaders,
        .streamPath = [](const std::string& /*model*/) { return std::string("/chat/completions"); },
        .writer = makeWriter,
        .reader = makeReader,
        .modelsPath = "/models",
        .models = modelsIn};
    return ours;
}

} // namespace bazilion::openai_chat
