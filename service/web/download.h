#pragma once

#include "service/net/address_guard.h"
#include "service/net/http_client.h"

namespace bazilion::web {

inline constexpr std::size_t maxDownloadBytes = 20 * 1024 * 1024;
inline constexpr int maxRedirects = 10;

struct Download {
    std::string url; ///< After the redirects.
    long status = 0;
    std::string contentType;
    std::string body;
    bool isPublic = true; ///< False where only a lifted guard let it through.
};

/// GET with no cookies and no credentials. Each hop passes the guard. The limit on size counts after decompression.
Result<Download> download(HttpClient& http, const AddressGuard& guard, std::string_view address, std::stop_token stop,
                          Milliseconds timeLimit = std::chrono::seconds(45));

} // namespace bazilion::web
