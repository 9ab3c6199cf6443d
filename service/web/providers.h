#pragma once

#include "service/net/http_client.h"

// The services that the operator can configure. The address guard is not their business.
namespace bazilion::web {

struct Account {
    std::string url;
    std::string key;
};

struct Hit {
    std::string title;
    std::string url;
    std::string snippet;
};

inline constexpr std::int64_t maxHits = 20;

Result<std::vector<Hit>> searchBrave(HttpClient& http, const Account& account, std::string_view query,
                                     std::int64_t limit, std::stop_token stop);
Result<std::vector<Hit>> searchSearxng(HttpClient& http, const std::string& url, std::string_view query,
                                       std::int64_t limit, std::stop_token stop);

/// The page as Markdown, after its scripts have run.
Result<std::string> scrapeWithFirecrawl(HttpClient& http, const Account& account, const std::string& pageUrl,
                                        std::stop_token stop);

} // namespace bazilion::web
