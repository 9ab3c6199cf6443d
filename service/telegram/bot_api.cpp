#include "service/telegram/bot_api.h"

#include "core/base/ids.h"
#include "core/text/strings.h"

#include <QByteArray>

#include <nlohmann/json.hpp>

namespace bazilion::telegram {
namespace {

using Seconds = std::chrono::seconds;

std::string formDataOf(const Json& params, const Upload& file, const std::string& boundary) {
    std::string body;
    const auto addPart = [&](const std::string& disposition, std::string_view content) {
        body += fmt::format("--{}\r\nContent-Disposition: form-data; {}\r\n\r\n", boundary, disposition);
        body.append(content).append("\r\n");
    };
    for (const auto& [name, value] : params.items()) {
        addPart(fmt::format("name=\"{}\"", name), value.is_string() ? value.get<std::string>() : toText(value));
    }
    auto fileName = file.name;
    std::ranges::replace_if(
        fileName, [](unsigned char each) { return each == '"' || each == '\\' || each < ' '; }, '_');
    addPart(fmt::format("name=\"{}\"; filename=\"{}\"\r\nContent-Type: application/octet-stream", file.field, fileName),
            file.bytes);
    body += fmt::format("--{}--\r\n", boundary);
    return body;
}

} // namespace

bool ApiFailure::mentions(std::string_view words) const {
    return asciiLower(cause).contains(words);
}

BotApi::BotApi(HttpClient& http, const Clock& clock, std::string server, std::string token)
    : m_http(http), m_clock(clock), m_server(server.erase(server.find_last_not_of('/') + 1)),
      m_token(std::move(token)) {}

ApiResult<Json> BotApi::call(std::string_view method, const Json& params, std::stop_token stop) {
    const auto body = toText(params);
    return post(method,
                {.headers = {"Content-Type: application/json"},
                 .body = body,
                 .silenceLimit = Seconds(30 + integerAt(params, "timeout"))},
                stop);
}

ApiResult<Json> BotApi::upload(std::string_view method, const Json& params, const Upload& file, std::stop_token stop) {
    constexpr std::size_t slowestBytesPerSecond = 20'000;
    const auto boundary = newUuid();
    const auto body = formDataOf(params, file, boundary);
    return post(method,
                {.headers = {"Content-Type: multipart/form-data; boundary=" + boundary},
                 .body = body,
                 .silenceLimit = Seconds(60 + body.size() / slowestBytesPerSecond)},
                stop);
}

ApiResult<std::string> BotApi::download(const std::string& fileId, std::size_t maxBytes, std::stop_token stop) {
    const auto file = TRY(call("getFile", {{"file_id", fileId}}, stop));
    const auto path = QByteArray::fromStdString(stringAt(file, "file_path")).toPercentEncoding("/").toStdString();
    std::string bytes;
    const auto response = m_http.send({.url = fmt::format("{}/file/bot{}/{}", m_server, m_token, path)}, stop,
                                      [&](std::string_view part) { return bytes.append(part).size() <= maxBytes; });
    if (!response) {
        return std::unexpected(failureOf(response.error()));
    }
    if (!response->succeeded()) {
        return std::unexpected(failureOf(*response, parseJson(response->body).value_or(Json())));
    }
    if (bytes.size() > maxBytes) {
        return std::unexpected(ApiFailure{.kind = ApiFailure::Kind::Refused, .cause = "the file is too big"});
    }
    return bytes;
}

ApiResult<Json> BotApi::post(std::string_view method, HttpRequest request, std::stop_token stop) {
    request.method = "POST";
    request.url = fmt::format("{}/bot{}/{}", m_server, m_token, method);
    const auto response = m_http.send(request, stop);
    if (!response) {
        return std::unexpected(failureOf(response.error()));
    }
    const auto body = parseJson(response->body).value_or(Json());
    if (flagAt(body, "ok")) {
        return Json(memberOf(body, "result"));
    }
    auto failure = failureOf(*response, body);
    if (failure.retryAt && method != "getUpdates") {
        m_quietUntil = std::max(quietUntil(), *failure.retryAt);
    }
    return std::unexpected(std::move(failure));
}

ApiFailure BotApi::failureOf(const HttpFailure& failure) const {
    using enum ApiFailure::Kind;
    return {.kind = failure.kind == HttpFailure::Kind::Unreachable ? Passing : Unknown,
            .cause = replaceAll(failure.cause, m_token, "TOKEN")};
}

ApiFailure BotApi::failureOf(const HttpResponse& response, const Json& body) const {
    constexpr std::size_t maxCauseBytes = 300;
    constexpr std::int64_t longestQuietSeconds = 24 * 3600;
    const auto code = integerAt(body, "error_code");
    ApiFailure failure{.status = code != 0 ? code : response.status,
                       .cause = headline(replaceAll(stringAt(body, "description"), m_token, "TOKEN"), maxCauseBytes)};
    if (failure.cause.empty()) {
        failure.cause = fmt::format("its answer, with the status {}, is not the Bot API's", response.status);
    }
    if (failure.status == 429) {
        const auto seconds = std::min(integerAt(memberOf(body, "parameters"), "retry_after"), longestQuietSeconds);
        failure.retryAt = seconds > 0 ? m_clock.now() + Seconds(seconds) : response.retryAt(m_clock.now());
    } else if (failure.status < 300 || failure.status == 504) {
        failure.kind = ApiFailure::Kind::Unknown;
    } else if (failure.status >= 400 && failure.status < 500 && failure.status != 401) {
        failure.kind = ApiFailure::Kind::Refused;
    }
    return failure;
}

Timestamp Backoff::next(const Clock& clock, std::optional<Timestamp> asked) {
    m_pause = std::clamp<Milliseconds>(2 * m_pause, Seconds(1), Seconds(60));
    return asked.value_or(clock.now() + m_pause);
}

} // namespace bazilion::telegram
