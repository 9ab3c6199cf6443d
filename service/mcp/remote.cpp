#include "service/mcp/remote.h"

#include "core/text/strings.h"

#include <QUrl>

namespace bazilion::mcp {
namespace {

RpcFailure refusalIn(const HttpResponse& response) {
    const auto body = parseJson(response.body).value_or(Json());
    auto failure = RpcFailure::fromErrorObject(memberOf(body, "error"));
    if (!memberOf(body, "error").is_object()) {
        const bool isPage = response.header("content-type").contains("html");
        const auto said = response.location.empty()
                              ? headline(isPage ? "" : response.body, 200)
                              : fmt::format("it has moved to {}", headline(response.location, 200));
        failure.cause = fmt::format("it answered with status {}{}{}", response.status, said.empty() ? "" : ": ", said);
    }
    failure.httpStatus = response.status;
    failure.challenge = response.header("www-authenticate");
    return failure;
}

} // namespace

HttpRequest Remote::request(std::string method, std::string address, std::vector<std::string> more) const {
    std::ranges::move(headers(), std::back_inserter(more));
    return {.method = std::move(method),
            .url = std::move(address),
            .headers = std::move(more),
            .silenceLimit = std::chrono::hours(24)};
}

RpcResult<HttpResponse> Remote::send(HttpRequest request, std::stop_token stop,
                                     const HttpClient::Receiver& receiver) const {
    constexpr int maxRedirects = 3;
    for (int redirects = 0;; ++redirects) {
        auto response = http->send(request, stop, receiver);
        if (!response) {
            return rpcFailure(stop.stop_requested() ? RpcFailure::Kind::Stopped : RpcFailure::Kind::Broken,
                              response.error().cause);
        }
        if (response->succeeded()) {
            return std::move(*response);
        }
        const auto next = withinOrigin(request.url, response->location);
        if ((response->status != 307 && response->status != 308) || !next || redirects == maxRedirects) {
            return std::unexpected(refusalIn(*response));
        }
        request.url = *next;
    }
}

std::optional<std::string> withinOrigin(const std::string& base, const std::string& reference) {
    const auto originOf = [](const QUrl& url) {
        return std::tuple{url.scheme(), url.host(), url.port(url.scheme() == u"https" ? 443 : 80)};
    };
    const QUrl from(QString::fromStdString(base));
    const auto to = from.resolved(QUrl(QString::fromStdString(reference)));
    return to.isValid() && originOf(from) == originOf(to) ? std::optional(to.toEncoded().toStdString()) : std::nullopt;
}

} // namespace bazilion::mcp
