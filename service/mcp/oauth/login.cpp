#include "service/mcp/oauth/login.h"

#include "core/text/header_text.h"
#include "core/text/strings.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QUrlQuery>

#include <fmt/ranges.h>

namespace bazilion::mcp::oauth {
namespace {

using namespace std::chrono_literals;

std::string base64Url(const QByteArray& bytes) {
    return bytes.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals).toStdString();
}

std::string randomWord() {
    std::array<quint32, 8> numbers{};
    QRandomGenerator::system()->generate(numbers.begin(), numbers.end());
    return base64Url(QByteArray(reinterpret_cast<const char*>(numbers.data()), sizeof numbers));
}

Result<Json> postToAuthority(HttpClient& http, const std::string& url, std::vector<std::string> headers,
                             std::string_view body, std::string_view remedy, std::stop_token stop) {
    headers.emplace_back("Accept: application/json");
    const auto response = http.send(
        {.method = "POST", .url = url, .headers = std::move(headers), .body = body, .deadline = deadlineAfter(60s)},
        stop);
    if (!response || response->status >= 500 || response->status == 429) {
        return fail(ErrorCode::Unavailable, "{} did not answer: {}. Try later.", url,
                    response ? fmt::format("status {}", response->status) : response.error().cause);
    }
    auto reply = parseJson(withoutBom(response->body)).value_or(Json());
    if (!response->succeeded() || reply.contains("error")) {
        const auto& described = stringAt(reply, reply.contains("error_description") ? "error_description" : "error");
        return fail(ErrorCode::Denied, "{} refused ({}). {}", url,
                    described.empty() ? fmt::format("status {}", response->status) : headline(described, 300), remedy);
    }
    return reply;
}

Result<Credentials> fetchTokens(HttpClient& http, Credentials credentials, std::string form, std::stop_token stop) {
    auto& grant = credentials.grant;
    std::vector<std::string> headers{"Content-Type: application/x-www-form-urlencoded"};
    if (grant.authMethod == "client_secret_basic") {
        const auto encoded = [](const std::string& text) {
            return QByteArray::fromStdString(text).toPercentEncoding();
        };
        headers.push_back(
            "Authorization: Basic " +
            QByteArray(encoded(grant.clientId) + ':' + encoded(credentials.clientSecret)).toBase64().toStdString());
    } else {
        form += '&' + urlEncoded({{"client_id", grant.clientId},
                                  {"client_secret", grant.authMethod == "none" ? "" : credentials.clientSecret}});
    }
    form += '&' + urlEncoded({{"resource", grant.resource}});
    const auto reply = TRY(postToAuthority(http, grant.tokenEndpoint, headers, form, "Sign in again.", stop));
    credentials.accessToken = stringAt(reply, "access_token");
    if (credentials.accessToken.empty() || !isHeaderValue(credentials.accessToken)) {
        return fail(ErrorCode::Denied, "{} gave no usable token. Sign in again.", grant.tokenEndpoint);
    }
    if (const auto& renewed = stringAt(reply, "refresh_token"); !renewed.empty()) {
        credentials.refreshToken = renewed;
    }
    constexpr std::int64_t longestLifetime = std::chrono::seconds(std::chrono::years(10)).count();
    const std::chrono::seconds lifetime(std::min(integerAt(reply, "expires_in"), longestLifetime));
    grant.expiresAt = lifetime > 0s ? std::optional(systemNow() + lifetime) : std::nullopt;
    return credentials;
}

/// The first of `preferred` that the authority takes. One that lists none takes HTTP Basic.
std::string authMethodAmong(const Json& metadata, std::initializer_list<const char*> preferred) {
    const auto& supported = arrayAt(metadata, "token_endpoint_auth_methods_supported");
    const auto* found = std::ranges::find_if(
        preferred, [&](const char* method) { return std::ranges::count(supported, Json(method)) > 0; });
    return found != preferred.end() ? *found : *preferred.begin();
}

std::string scopeToAsk(const Authority& authority, const McpLoginParams& params, std::string_view held) {
    const auto wanted = params.scope.value_or(fmt::format("{} {}", held, authority.scope));
    std::vector<std::string_view> words;
    for (const auto word : split(wanted, ' ')) {
        if (!word.empty() && std::ranges::count(words, word) == 0) {
            words.push_back(word);
        }
    }
    // Some authorities give a refresh token only for this scope.
    constexpr std::string_view offline = "offline_access";
    if (!words.empty() && std::ranges::count(words, offline) == 0 &&
        std::ranges::count(arrayAt(authority.metadata, "scopes_supported"), Json(offline)) > 0) {
        words.push_back(offline);
    }
    return fmt::to_string(fmt::join(words, " "));
}

QUrlQuery queryOfRequest(const FileDescriptor& browser, std::stop_token stop) {
    constexpr std::size_t maxRequestBytes = 64 * 1024;
    const auto deadline = deadlineAfter(2s);
    std::string request;
    for (auto more = std::string(" ");
         !more.empty() && !request.contains("\r\n\r\n") && request.size() < maxRequestBytes;) {
        request += more = receiveSome(browser.get(), maxRequestBytes, deadline, stop);
    }
    return QUrlQuery(
        QUrl(QString::fromStdString(request).section(' ', 1, 1)).query(QUrl::FullyEncoded).replace('+', "%20"));
}

void answerBrowser(const FileDescriptor& browser, std::string_view status, std::string_view text,
                   std::stop_token stop) {
    sendAll(browser.get(),
            fmt::format("HTTP/1.1 {}\r\nContent-Type: text/plain; charset=utf-8\r\nX-Content-Type-Options: nosniff\r\n"
                        "Content-Length: {}\r\nConnection: close\r\n\r\n{}",
                        status, text.size(), text),
            stop);
}

} // namespace

Result<Credentials> refresh(HttpClient& http, Credentials credentials, std::stop_token stop) {
    auto form = urlEncoded({{"grant_type", "refresh_token"}, {"refresh_token", credentials.refreshToken}});
    return fetchTokens(http, std::move(credentials), std::move(form), stop);
}

Result<Login> Login::begin(HttpClient& http, const Authority& authority, const McpLoginParams& params,
                           std::string_view heldScope, std::stop_token stop) {
    if (params.port < 0 || params.port > 65535) {
        return fail(ErrorCode::InvalidInput, "The port must be from 1 to 65535.");
    }
    const auto& metadata = authority.metadata;
    Login login;
    login.m_listener = TRY(LoopbackListener::open(static_cast<std::uint16_t>(params.port)));
    login.m_issuer = stringAt(metadata, "issuer");
    login.m_verifier = randomWord();
    login.m_state = randomWord();
    auto& grant = login.m_credentials.grant = {.tokenEndpoint = stringAt(metadata, "token_endpoint"),
                                               .clientId = params.clientId.value_or(""),
                                               .resource = authority.resource,
                                               .scope = scopeToAsk(authority, params, heldScope)};
    login.m_credentials.clientSecret = params.clientSecret.value_or("");
    if (grant.clientId.empty()) {
        TRY(login.registerClient(http, metadata, stop));
    }
    if (login.m_credentials.clientSecret.empty()) {
        grant.authMethod = "none";
    } else if (grant.authMethod.empty()) {
        grant.authMethod = authMethodAmong(metadata, {"client_secret_basic", "client_secret_post"});
    }
    const auto& page = stringAt(metadata, "authorization_endpoint");
    const auto challenge =
        QCryptographicHash::hash(QByteArray::fromStdString(login.m_verifier), QCryptographicHash::Sha256);
    login.m_url = page + (page.contains('?') ? '&' : '?') +
                  urlEncoded({{"response_type", "code"},
                              {"client_id", grant.clientId},
                              {"redirect_uri", login.redirectUri()},
                              {"code_challenge", base64Url(challenge)},
                              {"code_challenge_method", "S256"},
                              {"state", login.m_state},
                              {"scope", grant.scope},
                              {"resource", grant.resource}});
    return login;
}

Status Login::registerClient(HttpClient& http, const Json& metadata, std::stop_token stop) {
    constexpr std::string_view remedy = "Register a client with the server's owner, and sign in with its client id.";
    const auto& endpoint = stringAt(metadata, "registration_endpoint");
    if (endpoint.empty()) {
        return fail(ErrorCode::Unavailable, "This server takes no new clients by itself. {}", remedy);
    }
    const auto body = toText({{"client_name", "Bazilion"},
                              {"application_type", "native"},
                              {"redirect_uris", {redirectUri()}},
                              {"grant_types", Json::array({"authorization_code", "refresh_token"})},
                              {"response_types", {"code"}},
                              {"token_endpoint_auth_method",
                               authMethodAmong(metadata, {"none", "client_secret_basic", "client_secret_post"})}});
    const auto client = TRY(postToAuthority(http, endpoint, {"Content-Type: application/json"}, body, remedy, stop));
    m_credentials.grant.clientId = stringAt(client, "client_id");
    m_credentials.grant.authMethod = stringAt(client, "token_endpoint_auth_method");
    m_credentials.clientSecret = stringAt(client, "client_secret");
    if (m_credentials.grant.clientId.empty()) {
        return fail(ErrorCode::Unavailable, "{} gave no client id. {}", endpoint, remedy);
    }
    return {};
}

Result<Credentials> Login::finish(HttpClient& http, std::stop_token stop) const {
    const auto deadline = deadlineAfter(10min);
    while (const auto browser = m_listener.accept(deadline, stop)) {
        const auto query = queryOfRequest(browser, stop);
        const auto given = [&](const char* name) {
            return query.queryItemValue(name, QUrl::FullyDecoded).toStdString();
        };
        if (given("state") != m_state) {
            answerBrowser(browser, "400 Bad Request", "This is not the sign-in that Bazilion is waiting for.", stop);
            continue;
        }
        Result<Credentials> credentials =
            fail(ErrorCode::Denied, "The sign-in was refused ({}). Try again.",
                 headline(given(query.hasQueryItem("error_description") ? "error_description" : "error"), 300));
        if (query.hasQueryItem("iss") && !m_issuer.empty() && given("iss") != m_issuer) {
            credentials =
                fail(ErrorCode::Denied, "The answer came from another authority than {}. Try again.", m_issuer);
        } else if (query.hasQueryItem("code")) {
            credentials = fetchTokens(http, m_credentials,
                                      urlEncoded({{"grant_type", "authorization_code"},
                                                  {"code", given("code")},
                                                  {"redirect_uri", redirectUri()},
                                                  {"code_verifier", m_verifier}}),
                                      stop);
        }
        answerBrowser(browser, "200 OK",
                      credentials ? "Bazilion is signed in. You can close this tab." : credentials.error().message,
                      stop);
        return credentials;
    }
    return fail(ErrorCode::Cancelled, "The sign-in was not finished. Begin it again.");
}

std::string Login::redirectUri() const {
    return fmt::format("http://127.0.0.1:{}/callback", m_listener.port);
}

} // namespace bazilion::mcp::oauth
