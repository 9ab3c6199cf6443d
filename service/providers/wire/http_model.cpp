#include "service/providers/wire/http_model.h"

#include "core/text/strings.h"
#include "core/text/utf8.h"
#include "service/net/sse_parser.h"
#include "service/providers/failures.h"

namespace bazilion {
namespace {

constexpr std::size_t maxReplyBytes = 16 * 1024 * 1024;
/// A model on a laptop's processor can read a long prompt for minutes before its first token.
constexpr std::chrono::minutes silenceLimit{10};

/// The body of one 200 response.
class ReplyStream {
public:
    ReplyStream(const Endpoint& endpoint, ReplyReader& reader)
        : m_endpoint(endpoint), m_reader(reader), m_parser([this](const SseEvent& event) { takeEvent(event); }) {}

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

    std::expected<void, ModelFailure> finish(const std::optional<HttpFailure>& broken) {
        if (!broken && !m_failure) {
            m_parser.finish();
            takePlainBody();
        }
        if (m_failure) {
            return std::unexpected(*m_failure);
        }
        const auto ending = m_reader.ending();
        if (ending == ReplyReader::Ending::GaveUp) {
            return std::unexpected(
                streamFailure(m_endpoint, fmt::format("the reply ended with {}", m_reader.reason())));
        }
        if (ending == ReplyReader::Ending::Filtered) {
            return std::unexpected(ModelFailure{
                {ErrorCode::ProviderFailed,
                 "The provider's content filter cut the reply off. Reword the request, or choose another model."}});
        }
        if (!m_sawDone && ending == ReplyReader::Ending::NotYet) {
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
        if (const auto error = m_reader.errorIn(chunk); error.is_null()) {
            m_reader.take(chunk);
        } else {
            m_failure = streamFailure(m_endpoint, error);
        }
    }

    /// Some servers ignore `stream`, and some send an error as plain JSON with status 200.
    void takePlainBody() {
        const auto text = trimmed(m_plainBody);
        if (m_sawEvent || text.empty() || text.starts_with(':')) {
            return;
        }
        if (const auto body = parseJson(text); body && (m_reader.isWholeReply(*body) || body->contains("error"))) {
            takeChunk(*body);
            m_sawDone = true;
        } else {
            m_failure = nonsenseFailure(m_endpoint, "not with a model's reply");
        }
    }

    const Endpoint& m_endpoint;
    ReplyReader& m_reader;
    SseParser m_parser;
    std::string m_plainBody;
    std::optional<ModelFailure> m_failure;
    bool m_sawEvent = false;
    bool m_sawDone = false;
};

} // namespace

HttpModel::HttpModel(Endpoint endpoint, const ModelInfo& model, HttpClient& http, const Clock& clock)
    : m_endpoint(std::move(endpoint)), m_dialect(dialectOf(m_endpoint.api)),
      m_writer(
          m_dialect.writer(m_endpoint, {std::string(m_dialect.transcriptName), m_endpoint.provider, model.id}, model)),
      m_http(http), m_clock(clock) {}

std::expected<void, ModelFailure> HttpModel::stream(const ModelRequest& request, Message& reply,
                                                    const std::function<void()>& grew, std::stop_token stop) {
    reply.source = m_writer->source();
    auto streamed = exchange(request, reply, grew, stop);
    // Not only after a final failure: llama.cpp refuses an image with a 500.
    while (!streamed && !streamed.error().retryAt && reply.parts.empty() &&
           m_writer->concede(streamed.error().serverWords)) {
        streamed = exchange(request, reply, grew, stop);
    }
    return streamed;
}

std::expected<void, ModelFailure> HttpModel::exchange(const ModelRequest& asked, Message& reply,
                                                      const std::function<void()>& grew, std::stop_token stop) {
    HttpRequest request{.method = "POST",
                        .url = m_endpoint.url + m_dialect.streamPath(reply.source.model),
                        .headers = m_dialect.headers(m_endpoint.key),
                        .body = m_writer->body(asked),
                        .silenceLimit = silenceLimit,
                        .onSent = asked.onSent};
    request.headers.emplace_back("Content-Type: application/json");
    const auto reader = m_dialect.reader(reply);
    ReplyStream replyStream(m_endpoint, *reader);
    const auto response = m_http.send(request, stop, [&](std::string_view bytes) {
        const auto before = reader->size();
        const bool wantsMore = replyStream.feed(bytes);
        if (reader->size() > before && !reply.parts.empty()) {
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

} // namespace bazilion
