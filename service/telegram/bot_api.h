#pragma once

#include "core/base/json.h"
#include "service/net/http_client.h"
#include "service/platform/clock.h"

#include <atomic>

namespace bazilion::telegram {

struct ApiFailure {
    /// `Passing`: it did nothing, and may work later. `Unknown`: it may have taken effect. `Refused`: it never will.
    enum class Kind { Passing, Unknown, Refused };

    Kind kind = Kind::Passing;
    std::int64_t status = 0;
    std::string cause; ///< Without the token.
    std::optional<Timestamp> retryAt;

    bool mentions(std::string_view words) const;
};

template <class T>
using ApiResult = std::expected<T, ApiFailure>;

struct Upload {
    std::string field;
    std::string name;
    std::string bytes;
};

/// One bot on one Bot API server. Calls block, and may come from any thread.
class BotApi {
public:
    BotApi(HttpClient& http, const Clock& clock, std::string server, std::string token);

    /// Returns the `result`.
    ApiResult<Json> call(std::string_view method, const Json& params, std::stop_token stop);
    ApiResult<Json> upload(std::string_view method, const Json& params, const Upload& file, std::stop_token stop);
    /// Refuses one beyond `maxBytes`.
    ApiResult<std::string> download(const std::string& fileId, std::size_t maxBytes, std::stop_token stop);

    const std::string& server() const { return m_server; }
    /// Telegram has asked not to be sent anything before this time.
    Timestamp quietUntil() const { return m_quietUntil; }

private:
    ApiResult<Json> post(std::string_view method, HttpRequest request, std::stop_token stop);
    ApiFailure failureOf(const HttpFailure& failure) const;
    ApiFailure failureOf(const HttpResponse& response, const Json& body) const;

    HttpClient& m_http;
    const Clock& m_clock;
    const std::string m_server;
    const std::string m_token;
    std::atomic<Timestamp> m_quietUntil{Timestamp()};
};

/// Pauses that double from one second to a minute.
class Backoff {
public:
    /// The time that the server named, if it named one.
    Timestamp next(const Clock& clock, std::optional<Timestamp> asked = {});
    void reset() { m_pause = {}; }

private:
    Milliseconds m_pause{};
};

} // namespace bazilion::telegram
