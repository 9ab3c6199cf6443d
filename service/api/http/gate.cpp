#include "service/api/http/gate.h"

#include "core/text/strings.h"
#include "service/domain/settings/settings.h"
#include "service/domain/tokens/tokens.h"

namespace bazilion::rest {
namespace {

constexpr std::size_t failuresOfAMinute = 5;
constexpr Milliseconds guessingPause{250};
constexpr std::chrono::minutes useNotedEvery{5};
/// Browsers keep no cookie for longer.
constexpr std::chrono::days longestCookieLife{400};

bool isLoopbackHost(std::string_view host, int port) {
    return std::ranges::any_of(std::array{"127.0.0.1", "localhost"}, [&](std::string_view name) {
        return host == fmt::format("{}:{}", name, port) || (port == 80 && host == name);
    });
}

bool cameThroughProxy(const Request& head) {
    return std::ranges::any_of(head.headers, [](const auto& header) {
        const auto& name = header.first;
        return name == "forwarded" || name == "via" || name == "x-real-ip" || name.starts_with("x-forwarded-");
    });
}

/// `checkSource` has passed any `Origin` that it has. Browsers send one with every verb but GET.
bool isFromOwnPage(const Request& head) {
    const auto site = head.header("sec-fetch-site");
    return (site.empty() || site == "same-origin" || site == "none") &&
           (head.verb == "GET" || !head.header("origin").empty());
}

std::string bearerOf(const Request& head) {
    constexpr std::string_view scheme = "bearer ";
    const auto given = head.header("authorization");
    return asciiLower(given).starts_with(scheme) ? std::string(trimmed(given.substr(scheme.size()))) : std::string();
}

} // namespace

Outcome<void> Gate::checkSource(const Request& head) {
    const auto publicOrigin =
        TRY(m_database.read([](Transaction& tx) { return settings::valueOf(tx, setting::publicOrigin); }));
    const auto host = asciiLower(head.header("host"));
    const bool isLocal = isLoopbackHost(host, m_port);
    const bool isPublic =
        !publicOrigin.empty() && ("https://" + host == publicOrigin || "https://" + host == publicOrigin + ":443");
    // Without a public origin chat runs on the host, which is for this computer alone.
    if ((!isLocal && !isPublic) || (publicOrigin.empty() && cameThroughProxy(head))) {
        return fail(ErrorCode::Denied,
                    "This host or proxy is not known here. Use http://127.0.0.1:{}, or name the proxy's address in "
                    "BAZILION_PUBLIC_ORIGIN.",
                    m_port);
    }
    const auto origin = asciiLower(head.header("origin"));
    if (!origin.empty() && origin != publicOrigin && !(isLocal && origin == "http://" + host)) {
        return fail(ErrorCode::Denied, "Requests from the pages of another origin are refused. Call from a server.");
    }
    return {};
}

Outcome<Visitor> Gate::identify(const Request& head) {
    const bool inBrowser = bearerOf(head).empty();
    if (inBrowser && cookieOf(head).empty()) {
        return refuse(401, fail(ErrorCode::Denied, "This needs the header \"Authorization: Bearer TOKEN\". Make a "
                                                   "token with: bazilion token create --label NAME"));
    }
    if (inBrowser && !isFromOwnPage(head)) {
        return fail(ErrorCode::Denied, "The cookie is good for the phone page's own requests alone. Use a token.");
    }
    auto token = TRY(tokenOf(head));
    if (!token) {
        slowDown(m_failedRequests, head.stop);
        return refuse(401, fail(ErrorCode::Denied, "The token is wrong, expired or revoked. Make another with: "
                                                   "bazilion token create --label NAME"));
    }
    if (!token->lastUsedAt || m_clock.now() - *token->lastUsedAt > useNotedEvery) {
        // A full disk must not lock anyone out.
        std::ignore = m_database.write([&](Transaction& tx) { return access_tokens::noteUse(tx, token->id); });
    }
    return Visitor{std::move(*token), inBrowser};
}

bool Gate::stillAdmits(const Request& head) {
    return checkSource(head) && tokenOf(head).value_or(std::nullopt);
}

Outcome<Reply> Gate::signIn(const Request& head, std::string_view secret) {
    const auto made = m_database.write([&](Transaction& tx) { return access_tokens::signIn(tx, secret); });
    if (made) {
        const auto now = m_clock.now();
        const auto end = std::min(made->expiresAt.value_or(Timestamp::max()), now + longestCookieLife);
        return withCookie(jsonReply(toJson<Token>(*made)), head, made->token,
                          std::chrono::ceil<std::chrono::seconds>(end - now));
    }
    if (made.error().code != ErrorCode::Denied) {
        return std::unexpected(made.error());
    }
    // A right secret passes all the same, or a stranger could lock the owner out.
    if (slowDown(m_failedSignIns, head.stop)) {
        return refuse(429, fail(ErrorCode::LimitExceeded,
                                "Too many sign-ins have failed, this one too. Get a new link or token, and try that."));
    }
    return std::unexpected(Refusal(401, made.error()));
}

Outcome<Reply> Gate::signOut(const Request& head) {
    TRY(m_database.cleanUp([&](Transaction& tx) { return access_tokens::signOut(tx, cookieOf(head)); }));
    return withCookie(jsonReply(Json::object()), head, "", {});
}

Result<std::optional<Token>> Gate::tokenOf(const Request& head) {
    const auto bearer = bearerOf(head);
    return m_database.read([&](Transaction& tx) {
        return bearer.empty() ? access_tokens::ofCookie(tx, cookieOf(head)) : access_tokens::ofBearer(tx, bearer);
    });
}

/// With the port, since the ports of one host share their cookies.
std::string Gate::cookieName() const {
    return fmt::format("bazilion_{}=", m_port);
}

std::string Gate::cookieOf(const Request& head) const {
    const auto cookies = head.header("cookie");
    const auto name = cookieName();
    for (const auto cookie : split(cookies, ';')) {
        if (trimmed(cookie).starts_with(name)) {
            return std::string(trimmed(cookie).substr(name.size()));
        }
    }
    return {};
}

Reply Gate::withCookie(Reply reply, const Request& head, std::string_view value, std::chrono::seconds life) const {
    const bool isSecure =
        head.header("origin").starts_with("https:") || !isLoopbackHost(asciiLower(head.header("host")), m_port);
    reply.headers.emplace_back("Set-Cookie",
                               fmt::format("{}{}; Max-Age={}; Path=/api; HttpOnly; SameSite=Strict{}", cookieName(),
                                           value, life.count(), isSecure ? "; Secure" : ""));
    return reply;
}

bool Gate::slowDown(std::deque<Deadline>& failures, std::stop_token stop) {
    std::unique_lock lock(m_mutex);
    const auto now = std::chrono::steady_clock::now();
    failures.push_back(now + std::chrono::minutes(1));
    while (failures.size() > failuresOfAMinute + 1 || failures.front() < now) {
        failures.pop_front();
    }
    if (failures.size() <= failuresOfAMinute) {
        return false;
    }
    lock.unlock();
    waitFor({}, now + guessingPause, stop);
    return true;
}

} // namespace bazilion::rest
