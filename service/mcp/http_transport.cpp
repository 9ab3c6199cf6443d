#include "service/mcp/http_transport.h"

#include "core/text/header_text.h"
#include "core/text/strings.h"
#include "service/net/rpc/rpc_text.h"
#include "service/net/sse_parser.h"

#include <QByteArray>

namespace bazilion::mcp {
namespace {

using namespace std::chrono_literals;

/// A value that is no plain header text travels in the specification's base64 wrapping.
std::string mirroredHeader(std::string_view name, const std::string& value) {
    if (value.empty()) {
        return fmt::format("{};", name); // As libcurl spells an empty header.
    }
    const bool isPlain = isHeaderValue(value) && trimmed(value) == value && !value.starts_with("=?base64?");
    return isPlain ? fmt::format("{}: {}", name, value)
                   : fmt::format("{}: =?base64?{}?=", name, QByteArray::fromStdString(value).toBase64().toStdString());
}

void mirrorArguments(const Json& schema, const Json& arguments, std::vector<std::string>& headers) {
    for (const auto& [name, property] : memberOf(schema, "properties").items()) {
        const auto& header = stringAt(property, "x-mcp-header");
        const auto& value = memberOf(arguments, name);
        if (value.is_object()) {
            mirrorArguments(property, value, headers);
        } else if (!value.is_null() && isHeaderName(header)) {
            headers.push_back(
                mirroredHeader("Mcp-Param-" + header, value.is_string() ? value.get<std::string>() : toText(value)));
        }
    }
}

bool pauseFor(Milliseconds delay, std::stop_token stop) {
    return waitFor({}, deadlineAfter(delay), stop) == WaitResult::TimedOut;
}

} // namespace

HttpTransport::~HttpTransport() {
    m_listener = {};
    if (hasSession()) {
        auto request = m_remote.request("DELETE", m_remote.url, headersFor({}));
        request.deadline = deadlineAfter(1s);
        std::ignore = m_remote.send(request, {});
    }
}

RpcResult<void> HttpTransport::send(const Json& message, std::stop_token stop) {
    const auto body = toText(message);
    auto request = m_remote.request("POST", m_remote.url, headersFor(message));
    request.headers.emplace_back("Content-Type: application/json");
    request.headers.emplace_back("Accept: application/json, text/event-stream");
    request.body = body;
    if (!message.contains("method") || !message.contains("id")) {
        TRY(m_remote.send(request, stop, [](std::string_view) { return false; }));
        return {};
    }
    if (stringAt(message, "method") == "initialize") {
        request.onHead = [this](const HttpResponse& head) {
            const std::lock_guard lock(m_mutex);
            m_session =
                head.succeeded() && isHeaderValue(head.header("mcp-session-id")) ? head.header("mcp-session-id") : "";
        };
    }
    const auto callId = integerAt(message, "id");
    Resumption resumption;
    auto outcome = exchange(request, callId, resumption, stop);
    // A server may end the stream at any time, and go on in one that starts after its last event.
    while (m_peer.isWaitingFor(callId) && !resumption.lastEventId.empty() &&
           (outcome || outcome.error().kind == RpcFailure::Kind::Broken) && pauseFor(resumption.delay, stop)) {
        outcome = exchange(streamRequest(resumption), callId, resumption, stop);
    }
    if (!outcome && !resumption.lastEventId.empty()) {
        // With no status, so that nobody sends a call again that the server has begun.
        return rpcFailure(RpcFailure::Kind::Broken, outcome.error().cause);
    }
    if (outcome && m_peer.isWaitingFor(callId)) {
        return rpcFailure(RpcFailure::Kind::Refused, "its answer was not an MCP message");
    }
    return outcome;
}

RpcResult<void> HttpTransport::exchange(HttpRequest request, std::optional<std::int64_t> callId, Resumption& resumption,
                                        std::stop_token stop) {
    bool isStream = false;
    request.onHead = [&isStream, before = std::move(request.onHead)](const HttpResponse& head) {
        isStream = asciiLower(head.header("content-type")).contains("text/event-stream");
        if (before) {
            before(head);
        }
    };
    const auto take = [&](std::string_view text) { m_peer.receive(*this, parseRpcText(text), callId); };
    SseParser parser([&](const SseEvent& event) { take(event.data); });
    std::string whole;
    std::size_t received = 0;
    bool isTooLarge = false;
    const auto response = m_remote.send(request, stop, [&](std::string_view bytes) {
        isTooLarge = isStream ? !parser.feed(bytes) || (received += bytes.size()) > 4 * maxRpcMessageBytes
                              : whole.append(bytes).size() > maxRpcMessageBytes;
        return !isTooLarge && (!callId || m_peer.isWaitingFor(*callId));
    });
    if (isTooLarge) {
        return rpcFailure(RpcFailure::Kind::Refused,
                          fmt::format("its answer is over {} MiB", maxRpcMessageBytes >> 20U));
    }
    resumption.lastEventId = parser.lastId().empty() ? resumption.lastEventId : parser.lastId();
    resumption.delay = std::max<Milliseconds>(parser.retry().value_or(resumption.delay), 50ms);
    TRY(response);
    if (!isStream && request.method == "GET") {
        return rpcFailure(RpcFailure::Kind::Refused, "it has no stream of events");
    }
    isStream ? parser.finish() : take(whole);
    return {};
}

HttpRequest HttpTransport::streamRequest(const Resumption& resumption) const {
    auto request = m_remote.request("GET", m_remote.url, headersFor({}));
    request.headers.emplace_back("Accept: text/event-stream");
    if (!resumption.lastEventId.empty()) {
        request.headers.push_back("Last-Event-ID: " + resumption.lastEventId);
    }
    return request;
}

void HttpTransport::listen(std::stop_token stop) {
    const auto answered = std::make_shared<Wakeup>();
    m_listener = std::jthread([this, answered](std::stop_token token) {
        Resumption resumption;
        for (Milliseconds pause = 0s; pauseFor(pause, token);) {
            auto request = streamRequest(resumption);
            request.onHead = [&](const HttpResponse&) { answered->signal(); };
            const auto ended = exchange(request, std::nullopt, resumption, token);
            answered->signal();
            if (!ended && ended.error().kind != RpcFailure::Kind::Broken && ended.error().httpStatus < 500) {
                return;
            }
            pause = std::clamp<Milliseconds>(ended ? resumption.delay : 2 * pause, 1s, 1min);
        }
    });
    std::array watched{pollfd{answered->descriptor(), POLLIN, 0}};
    waitFor(watched, deadlineAfter(1s), stop);
}

std::vector<std::string> HttpTransport::headersFor(const Json& message) const {
    const std::lock_guard lock(m_mutex);
    const auto& params = memberOf(message, "params");
    const auto& statelessVersion = stringAt(memberOf(params, "_meta"), versionKey);
    std::vector<std::string> headers;
    if (const auto& version = statelessVersion.empty() ? m_version : statelessVersion; !version.empty()) {
        headers.push_back("MCP-Protocol-Version: " + version);
    }
    if (!m_session.empty()) {
        headers.push_back("Mcp-Session-Id: " + m_session);
    }
    if (!statelessVersion.empty()) {
        headers.push_back("Mcp-Method: " + stringAt(message, "method"));
        if (const auto& tool = stringAt(params, "name"); !tool.empty()) {
            headers.push_back(mirroredHeader("Mcp-Name", tool));
            if (const auto schema = m_schemas.find(tool); schema != m_schemas.end()) {
                mirrorArguments(schema->second, memberOf(params, "arguments"), headers);
            }
        }
    }
    return headers;
}

void HttpTransport::setVersion(std::string version) {
    const std::lock_guard lock(m_mutex);
    m_version = std::move(version);
}

void HttpTransport::setToolSchemas(std::map<std::string, Json> schemas) {
    const std::lock_guard lock(m_mutex);
    m_schemas = std::move(schemas);
}

bool HttpTransport::hasSession() const {
    const std::lock_guard lock(m_mutex);
    return !m_session.empty();
}

} // namespace bazilion::mcp
