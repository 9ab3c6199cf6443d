#pragma once

#include "core/base/json.h"
#include "service/net/http_client.h"

#include <nlohmann/json.hpp>

namespace bazilion::mcp::oauth {

/// Who signs people in for a server.
struct Authority {
    Json metadata; ///< As RFC 8414 has it. Its endpoints are `https`, or on this computer.
    std::string resource;
    std::string scope; ///< What the server asks for.
};

/// A parameter of a `WWW-Authenticate` header, or empty.
std::string challengeParameter(std::string_view challenge, std::string_view name);

/// From the server's resource metadata (RFC 9728) to its authorization server's.
Result<Authority> discover(HttpClient& http, const std::string& serverUrl, std::string_view challenge,
                           std::stop_token stop);

} // namespace bazilion::mcp::oauth
