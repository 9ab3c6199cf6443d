#include "service/mcp/oauth/discovery.h"

#include "core/text/strings.h"
#include "service/mcp/remote.h"

#include <QUrl>

namespace bazilion::mcp::oauth {
namespace {

struct Address {
    explicit Address(const std::string& text) {
        const QUrl url(QString::fromStdString(text));
        origin = url.toEncoded(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment)
                     .toStdString();
        path = url.path(QUrl::FullyEncoded).toStdString();
        path.erase(path.find_last_not_of('/') + 1);
    }

    std::string origin;
    std::string path; ///< With no slash at its end.
};

bool isSafeForSecrets(const std::string& url) {
    return url.starts_with("https://") || (url.starts_with("http://") && isOnThisComputer(url));
}

/// The first of these documents that has `key`; null if none has.
Json firstDocument(HttpClient& http, const std::vector<std::string>& urls, const char* key, std::stop_token stop) {
    for (const auto& url : urls) {
        const auto response = http.send(
            {.url = url, .headers = {"Accept: application/json"}, .deadline = deadlineAfter(std::chrono::seconds(30))},
            stop);
        auto document =
            response && response->succeeded() ? parseJson(withoutBom(response->body)).value_or(Json()) : Json();
        if (document.contains(key)) {
            return document;
        }
    }
    return {};
}

Json resourceMetadata(HttpClient& http, const Address& server, std::string_view challenge, std::stop_token stop) {
    const auto wellKnown = server.origin + "/.well-known/oauth-protected-resource";
    std::vector urls{wellKnown + server.path, wellKnown};
    if (const auto named = challengeParameter(challenge, "resource_metadata"); !named.empty()) {
        urls.insert(urls.begin(), named);
    }
    urls.erase(std::ranges::unique(urls).begin(), urls.end());
    return firstDocument(http, urls, "resource", stop);
}

Json authorityMetadata(HttpClient& http, const Address& issuer, std::stop_token stop) {
    std::vector urls{issuer.origin + "/.well-known/oauth-authorization-server" + issuer.path,
                     issuer.origin + "/.well-known/openid-configuration" + issuer.path};
    if (!issuer.path.empty()) {
        urls.push_back(issuer.origin + issuer.path + "/.well-known/openid-configuration");
    }
    return firstDocument(http, urls, "authorization_endpoint", stop);
}

std::string wordsOf(const Json& list) {
    std::string words;
    for (const Json& word : list) {
        words += word.is_string() ? ' ' + word.get<std::string>() : "";
    }
    return std::string(trimmed(words));
}

} // namespace

std::string challengeParameter(std::string_view challenge, std::string_view name) {
    while (challenge.contains('=')) {
        const auto before = trimmed(challenge.substr(0, challenge.find('=')));
        const auto key = before.substr(before.find_last_of(" ,\t") + 1);
        challenge = trimmed(challenge.substr(challenge.find('=') + 1));
        const bool isQuoted = challenge.starts_with('"');
        std::string value;
        std::size_t at = isQuoted ? 1 : 0;
        for (; at < challenge.size() && !std::string_view(isQuoted ? "\"" : ", ").contains(challenge[at]); ++at) {
            at += isQuoted && challenge[at] == '\\' && at + 1 < challenge.size() ? 1 : 0;
            value += challenge[at];
        }
        if (asciiLower(key) == name) {
            return value;
        }
        challenge.remove_prefix(std::min(at + 1, challenge.size()));
    }
    return {};
}

Result<Authority> discover(HttpClient& http, const std::string& serverUrl, std::string_view challenge,
                           std::stop_token stop) {
    const Address server(serverUrl);
    const auto described = resourceMetadata(http, server, challenge, stop);
    Authority authority{.resource = described.is_null() ? server.origin + server.path : stringAt(described, "resource"),
                        .scope = challengeParameter(challenge, "scope")};
    if (!withinOrigin(serverUrl, authority.resource) ||
        !(server.path + '/').starts_with(Address(authority.resource).path + '/')) {
        return fail(ErrorCode::Denied,
                    "The server claims to be {}, so a token for it could be stolen. Check the server's address.",
                    headline(authority.resource, 200));
    }
    if (authority.scope.empty()) {
        authority.scope = wordsOf(arrayAt(described, "scopes_supported"));
    }
    // In revision 2025-03-26 a server is its own authority, and may leave the endpoints at their default paths.
    const auto issuers = wordsOf(arrayAt(described, "authorization_servers"));
    const Address issuer(issuers.empty() ? server.origin : issuers.substr(0, issuers.find(' ')));
    auto& metadata = authority.metadata = authorityMetadata(http, issuer, stop);
    if (metadata.is_null() && !issuers.empty()) {
        return fail(ErrorCode::Unavailable,
                    "{}, which signs people in for this server, did not describe itself. Try later.",
                    headline(issuer.origin, 200));
    }
    if (metadata.is_null()) {
        metadata = {{"authorization_endpoint", issuer.origin + "/authorize"},
                    {"token_endpoint", issuer.origin + "/token"},
                    {"registration_endpoint", issuer.origin + "/register"}};
    }
    const auto& registration = stringAt(metadata, "registration_endpoint");
    if (!isSafeForSecrets(stringAt(metadata, "authorization_endpoint")) ||
        !isSafeForSecrets(stringAt(metadata, "token_endpoint")) ||
        (!registration.empty() && !isSafeForSecrets(registration))) {
        return fail(ErrorCode::Denied,
                    "This server's sign-in does not use https, so it is refused. Use a bearer token.");
    }
    const auto& methods = arrayAt(metadata, "code_challenge_methods_supported");
    if (!methods.empty() && std::ranges::count(methods, Json("S256")) == 0) {
        return fail(ErrorCode::Denied,
                    "This server's sign-in lacks PKCE with S256, so it is refused. Use a bearer token.");
    }
    return authority;
}

} // namespace bazilion::mcp::oauth
