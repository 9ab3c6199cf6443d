#include "service/web/providers.h"

#include "core/base/json.h"
#include "core/text/strings.h"

#include <nlohmann/json.hpp>

namespace bazilion::web {
namespace {

/// `whenRefused` is the remedy for a refusal of our credentials or format.
Result<Json> askProvider(HttpClient& http, HttpRequest request, std::string_view name, std::string_view whenRefused,
                         std::stop_token stop) {
    request.headers.emplace_back("Accept: application/json");
    request.decompresses = true;
    request.silenceLimit = std::chrono::seconds(60);
    request.deadline = deadlineAfter(request.silenceLimit);
    const auto response = http.send(request, stop);
    if (!response) {
        return fail(stop.stop_requested() ? ErrorCode::Cancelled : ErrorCode::Unavailable,
                    "{} did not answer: {}. Check its address in Settings, or try later.", name,
                    response.error().cause);
    }
    if (!response->succeeded()) {
        const bool isRefusal = response->status / 100 == 4 && response->status != 429;
        return fail(ErrorCode::Unavailable, "{} answered with status {}. {} It said: {}", name, response->status,
                    isRefusal ? whenRefused : "Try again later.", headline(response->body, 300));
    }
    auto reply = parseJson(withoutBom(response->body));
    if (!reply || !reply->is_object()) {
        return fail(ErrorCode::Unavailable, "{} did not answer with JSON. Check its address in Settings.", name);
    }
    return reply;
}

std::vector<Hit> hitsIn(const Json& holder, std::string_view snippetName, std::int64_t limit) {
    std::vector<Hit> hits;
    for (const Json& result : arrayAt(holder, "results")) {
        if (std::ssize(hits) < limit && !stringAt(result, "url").empty()) {
            hits.push_back({headline(stringAt(result, "title"), 300), headline(stringAt(result, "url"), 2000),
                            headline(stringAt(result, snippetName), 600)});
        }
    }
    return hits;
}

} // namespace

Result<std::vector<Hit>> searchBrave(HttpClient& http, const Account& account, std::string_view query,
                                     std::int64_t limit, std::stop_token stop) {
    const auto fields = urlEncoded({{"q", query}, {"count", std::to_string(limit)}, {"text_decorations", "false"}});
    const auto reply = TRY(askProvider(
        http,
        {.url = account.url + "/res/v1/web/search?" + fields, .headers = {"X-Subscription-Token: " + account.key}},
        "Brave Search", "Check BRAVE_API_KEY, or shorten the query.", stop));
    return hitsIn(memberOf(reply, "web"), "description", limit);
}

Result<std::vector<Hit>> searchSearxng(HttpClient& http, const std::string& url, std::string_view query,
                                       std::int64_t limit, std::stop_token stop) {
    const auto page = url.ends_with("/search") ? url : url + "/search";
    return hitsIn(TRY(askProvider(http, {.url = page + '?' + urlEncoded({{"q", query}, {"format", "json"}})}, "SearXNG",
                                  "Add json to search.formats in its settings.yml.", stop)),
                  "content", limit);
}

Result<std::string> scrapeWithFirecrawl(HttpClient& http, const Account& account, const std::string& pageUrl,
                                        std::stop_token stop) {
    const auto body = toText({{"url", pageUrl}, {"formats", {"markdown"}}, {"onlyMainContent", true}});
    HttpRequest request{.method = "POST",
                        .url = account.url + "/v2/scrape",
                        .headers = {"Content-Type: application/json"},
                        .body = body};
    if (!account.key.empty()) {
        request.headers.push_back("Authorization: Bearer " + account.key);
    }
    const auto reply = TRY(askProvider(http, request, "Firecrawl", "Check FIRECRAWL_API_KEY.", stop));
    const auto& markdown = stringAt(memberOf(reply, "data"), "markdown");
    if (markdown.empty()) {
        return fail(ErrorCode::Unavailable, "Firecrawl found no text. {}", headline(stringAt(reply, "error"), 300));
    }
    return markdown;
}

} // namespace bazilion::web
