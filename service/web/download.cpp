#include "service/web/download.h"

namespace bazilion::web {
namespace {

struct Hop {
    HttpResponse response;
    bool isPublic;
};

Result<Hop> getOnce(HttpClient& http, const AddressGuard& guard, const QUrl& url, Deadline deadline,
                    std::stop_token stop) {
    const auto host = url.host(QUrl::FullyEncoded).toStdString();
    HttpRequest request{.url = url.toEncoded(QUrl::RemoveFragment).toStdString(),
                        .headers = {"Accept: text/html, text/markdown, application/json;q=0.9, */*;q=0.8"},
                        .decompresses = true,
                        .deadline = deadline};
    HttpFailure failure{};
    for (const auto& address : TRY(guard.admit(host, stop))) {
        const auto spelled = address.toString().toStdString();
        request.onlyAddress = fmt::format("{}:{}", spelled.contains(':') ? '[' + spelled + ']' : spelled,
                                          url.port(url.scheme() == u"https" ? 443 : 80));
        std::string body;
        auto response = http.send(
            request, stop, [&](std::string_view bytes) { return body.append(bytes).size() <= maxDownloadBytes; });
        if (body.size() > maxDownloadBytes) {
            return fail(ErrorCode::LimitExceeded,
                        "The page is over {} MiB, so it was not read. Look for a smaller one.",
                        maxDownloadBytes >> 20U);
        }
        if (response) {
            response->body += body;
            return Hop{std::move(*response), !whyNotPublic(address)};
        }
        failure = response.error();
        if (failure.kind != HttpFailure::Kind::Unreachable) {
            break;
        }
    }
    return fail(stop.stop_requested() ? ErrorCode::Cancelled : ErrorCode::Unavailable,
                "The page did not arrive from {}: {}. Try later, or use another source.", host, failure.cause);
}

} // namespace

Result<Download> download(HttpClient& http, const AddressGuard& guard, std::string_view address, std::stop_token stop,
                          Milliseconds timeLimit) {
    const auto deadline = deadlineAfter(timeLimit);
    auto url = TRY(parseWebAddress(address));
    for (int redirects = 0; redirects <= maxRedirects; ++redirects) {
        auto hop = TRY(getOnce(http, guard, url, deadline, stop));
        auto& response = hop.response;
        if (response.status / 100 != 3 || response.location.empty()) {
            return Download{url.toEncoded().toStdString(), response.status, response.header("content-type"),
                            std::move(response.body), hop.isPublic};
        }
        url = TRY(
            parseWebAddress(url.resolved(QUrl(QString::fromStdString(response.location))).toEncoded().toStdString()));
    }
    return fail(ErrorCode::LimitExceeded,
                "The page redirects more than {} times. It may need cookies, which are not sent.", maxRedirects);
}

} // namespace bazilion::web
