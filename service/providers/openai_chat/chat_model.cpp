#include "service/providers/openai_chat/chat_model.h"

#include "core/text/strings.h"
#include "core/text/utf8.h"
#include "service/net/sse_parser.h"
#include "service/providers/failures.h"
#include "service/providers/openai_chat/reply_reader.h"

namespace bazilion::openai_chat {
namespace {

constexpr std::size_t maxReplyBytes = 16 * 1024 * 1024;
/// A model on a laptop's processor can read a long prompt for minutes before its first token.
constexpr std::chrono::minutes silenceLimit{10};

std::vector<std::string> headersFor(const Endpoint& endpoint) {
    std::vector<std::string> headers{"Content-Type: application/json"};
    if (!endpoint.key.empty()) {
        headers.push_back("Authorization: Bearer " + endpoint.key);
    }
    return headers;
}

/// The body of one 200 response.
class ReplyStream {
public:
    ReplyStream(const Endpoint& endpoint, Message& reply)
        : m_endpoint(endpoint), m_reader(reply), m_parser([this](const SseEvent& event) { takeEvent(event); }) {}

    /// False when nothing more is needed.
    bool feed(std::string_view bytes) {
        if (!m_sawEvent) {
            m_plainBody += bytes;
        }
        if (const auto fed = m_parser.feed(bytes); !fed) {
            m_failure = nonsenseFailure(m_endpoint, fed.error().message);
        } else if (m_reader.size() > maxReplyBytes || m_plainBody.size() > maxReplyBytes) {
            m_failure = nonsenseFailure(m_endpoint, fmt::format("its reply is over {} MiB", maxReplyBytes >> 20U));
        }
        return !m_failure && !m_sawDone;
    }

    std::size_t size() const { return m_reader.size(); }

    std::expected<void, ModelFailure> finish(const std::optional<HttpFailure>& broken) {
        if (!broken && !m_failure) {
            m_parser.finish();
            takePlainBody();
        }
        if (m_failure) {
            return std::unexpected(*m_failure);
        }
        // OpenRouter's and DeepSeek's words for a reply that they gave up on.
        const auto& reason = m_reader.finishReason();
        if (reason == "error" || reason == "insufficient_system_resource") {
            return std::unexpected(streamFailure(m_endpoint, "the reply ended with " + reason));
        }
        if (reason == "content_filter") {
            return std::unexpected(ModelFailure{
                {ErrorCode::ProviderFailed,
                 "The provider's content filter cut the reply off. Reword the request, or choose another model."}});
        }
        if (!m_sawDone && reason.empty()) {
            const HttpFailure early{HttpFailure::Kind::Broken, "the reply ended early"};
            return std::unexpected(connectionFailure(m_endpoint, broken.value_or(early)));
        }
        m_reader.complete();
        return {};
    }

private:
    void takeEvent(const SseEvent& event) {
        m_sawEvent = true;
        const auto data = trimmed(event.data);
        if (m_failure || m_sawDone || data.empty()) {
            return;
        }
        m_sawDone = data == "[DONE]";
        if (m_sawDone) {
            return;
        }
        auto chunk = parseJson(data);
        if (!chunk) {
            chunk = parseJson(toValidText(data));
        }
        if (event.name == "error") {
            m_failure = streamFailure(m_endpoint, chunk ? *chunk : Json(event.data));
        } else if (chunk) {
            takeChunk(*chunk);
        } else if (event.name.empty()) {
            m_failure = connectionFailure(m_endpoint, {HttpFailure::Kind::Broken, "part of the reply is not JSON"});
        }
    }

    void takeChunk(const Json& chunk) {
        if (memberOf(chunk, "error").is_null() && stringAt(chunk, "object") != "error") {
            m_reader.take(chunk);
        } else {
            m_failure = streamFailure(m_endpoint, chunk);
        }
    }

    /// Some servers ignore `stream`, and some send an error as plain JSON with status 200.
    void takePlainBody() {
        const auto text = trimmed(m_plainBody);
        if (m_sawEvent || text.empty() || text.starts_with(':')) {
            return;
        }
        if (const auto body = parseJson(text); body && (body->contains("choices") || body->contains("error"))) {
            takeChunk(*body);
            m_sawDone = true;
        } else {
            m_failure = nonsenseFailure(m_endpoint, "not with a chat completion");
        }
    }

    const Endpoint& m_endpoint;
    ReplyReader m_reader;
    SseParser m_parser;
    std::string m_plainBody;
    std::optional<ModelFailure> m_failure;
    bool m_sawEvent = false;
    bool m_sawDone = false;
};

bool blamesImages(const ModelFailure& failure) {
    const auto words = asciiLower(failure.error.message);
    return words.contains("image") || words.contains("vision") || words.contains("multimodal");
}

/// Each server has its own name for it: vLLM, OpenRouter, Groq, Mistral, llama.cpp.
std::optional<std::int64_t> contextWindowOf(const Json& model) {
    for (const auto window :
         {integerAt(model, "max_model_len"), integerAt(model, "context_length"), integerAt(model, "context_window"),
          integerAt(model, "max_context_length"), integerAt(memberOf(model, "meta"), "n_ctx")}) {
        if (window > 0) {
            return window;
        }
    }
    return std::nullopt;
}

} // namespace

ChatModel::ChatModel(Endpoint endpoint, std::string model, HttpClient& http, const Clock& clock)
    : // "openai-completions" is this API's name in Pi's transcripts.
      m_endpoint(std::move(endpoint)), m_source{"openai-completions", m_endpoint.provider, std::move(model)},
      m_writer(m_source), m_http(http), m_clock(clock) {}

std::expected<void, ModelFailure> ChatModel::stream(const ModelRequest& request, Message& reply,
                                                    const std::function<void()>& grew, std::stop_token stop) {
    reply.source = m_source;
    auto streamed = exchange(m_writer.body(request), reply, grew, stop);
    // Otherwise one image in the history would fail every later turn of a model without vision.
    if (!streamed && m_writer.sentImages() && reply.parts.empty() && blamesImages(streamed.error())) {
        m_writer.leaveOutImages();
        return exchange(m_writer.body(request), reply, grew, stop);
    }
    return streamed;
}

std::expected<void, ModelFailure> ChatModel::exchange(std::string_view body, Message& reply,
                                                      const std::function<void()>& grew, std::stop_token stop) {
    const HttpRequest request{.method = "POST",
                              .url = m_endpoint.url + "/chat/completions",
                              .headers = headersFor(m_endpoint),
                              .body = body,
                              .silenceLimit = silenceLimit};
    ReplyStream replyStream(m_endpoint, reply);
    const auto response = m_http.send(request, stop, [&](std::string_view bytes) {
        const auto before = replyStream.size();
        const bool wantsMore = replyStream.feed(bytes);
        if (replyStream.size() > before) {
            grew();
        }
        return wantsMore;
    });
    auto broken = response ? std::nullopt : std::optional(response.error());
    // A server that was there earlier in this turn is being restarted, so its address is not what is wrong.
    if (broken && m_wasReached) {
        broken->kind = HttpFailure::Kind::Broken;
    }
    m_wasReached = !broken || broken->kind == HttpFailure::Kind::Broken;
    if (response && !response->succeeded()) {
        return std::unexpected(refusalFailure(m_endpoint, *response, m_clock.now()));
    }
    return replyStream.finish(broken);
}

Result<std::vector<ModelInfo>> listModels(const Endpoint& endpoint, HttpClient& http, std::stop_token stop) {
    const auto response = http.send({.url = endpoint.url + "/models", .headers = headersFor(endpoint)}, stop);
    if (!response) {
        return std::unexpected(connectionFailure(endpoint, response.error()).error);
    }
    if (!response->succeeded()) {
        return std::unexpected(refusalFailure(endpoint, *response, {}).error);
    }
    // Together answers with the bare list, and Ollama with a null one when it has no model.
    const auto body = parseJson(response->body);
    if (!body || !(body->is_array() || body->contains("data"))) {
        return std::unexpected(nonsenseFailure(endpoint, "not with a list of models").error);
    }
    std::vector<ModelInfo> models;
    for (const Json& model : body->is_array() ? *body : arrayAt(*body, "data")) {
        if (const auto& id = stringAt(model, "id"); !id.empty()) {
            models.push_back({id, contextWindowOf(model)});
        }
    }
    return models;
}

} // namespace bazilion::openai_chat
