#pragma once

#include "service/net/http_client.h"
#include "service/net/rpc/rpc_peer.h"

namespace bazilion::mcp {

/// A server at an address, as both transports over HTTP reach it.
struct Remote {
    /// It has no limit on silence: the peer's call has one, and stops the transfer.
    HttpRequest request(std::string method, std::string address, std::vector<std::string> more) const;

    /// Anything but a 2xx status is a failure. A redirect that keeps the method and the origin is followed.
    RpcResult<HttpResponse> send(HttpRequest request, std::stop_token stop,
                                 const HttpClient::Receiver& receiver = {}) const;

    HttpClient* http = nullptr;
    std::string url;
    /// Asked for each request, since a token may have been renewed.
    std::function<std::vector<std::string>()> headers;
};

/// `reference` made absolute, if it has the scheme, host and port of `base`.
std::optional<std::string> withinOrigin(const std::string& base, const std::string& reference);

} // namespace bazilion::mcp
