#pragma once

#include "core/protocol/mcp.h"
#include "service/mcp/oauth/discovery.h"
#include "service/platform/sockets.h"

namespace bazilion::mcp::oauth {

/// What is needed to renew a token, apart from the secrets.
struct Grant {
    std::string tokenEndpoint;
    std::string clientId;
    std::string authMethod;
    std::string resource;
    std::string scope;
    std::optional<Timestamp> expiresAt;

    static constexpr auto fields() {
        return std::tuple{field("tokenEndpoint", &Grant::tokenEndpoint),
                          field("clientId", &Grant::clientId),
                          field("authMethod", &Grant::authMethod),
                          field("resource", &Grant::resource),
                          field("scope", &Grant::scope),
                          field("expiresAt", &Grant::expiresAt)};
    }
};

struct Credentials {
    Grant grant;
    std::string accessToken;
    std::string refreshToken;
    std::string clientSecret;
};

/// `Denied` when the authority refuses, so that only a new sign-in helps.
Result<Credentials> refresh(HttpClient& http, Credentials credentials, std::stop_token stop);

/// The authorization code flow with PKCE. The person's browser comes back to a port on loopback.
class Login {
public:
    /// Registers a client, unless `params` names one. `heldScope` is asked for again, besides what the server wants.
    static Result<Login> begin(HttpClient& http, const Authority& authority, const McpLoginParams& params,
                               std::string_view heldScope, std::stop_token stop);

    const std::string& url() const { return m_url; }

    /// Waits up to ten minutes for the browser.
    Result<Credentials> finish(HttpClient& http, std::stop_token stop) const;

private:
    std::string redirectUri() const;
    Status registerClient(HttpClient& http, const Json& metadata, std::stop_token stop);

    LoopbackListener m_listener;
    Credentials m_credentials;
    std::string m_issuer;
    std::string m_verifier;
    std::string m_state;
    std::string m_url;
};

} // namespace bazilion::mcp::oauth
