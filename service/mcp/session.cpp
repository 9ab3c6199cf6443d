#include "service/mcp/session.h"

#include "core/base/version.h"
#include "core/text/strings.h"
#include "service/mcp/http_transport.h"
#include "service/mcp/sse_transport.h"
#include "service/net/rpc/child_transport.h"

#include <QScopeGuard>

#include <set>

namespace bazilion::mcp {
namespace {

using namespace std::chrono_literals;
using Kind = RpcFailure::Kind;

constexpr std::string_view statelessVersion = "2026-07-28";
constexpr auto handshakeVersions = spellings("2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05");

Json clientInfo() {
    return {{"name", "bazilion"}, {"version", bazilion::version()}};
}

Json clientCapabilities() {
    return {{"elicitation", {{"form", Json::object()}}}};
}

std::optional<Json> answerRequest(const Host& host, const Json& request) {
    if (stringAt(request, "method") != "elicitation/create") {
        return std::nullopt;
    }
    return host.elicit(memberOf(request, "params"));
}

std::string progressLine(const Json& params) {
    const auto& total = memberOf(params, "total");
    const auto& message = stringAt(params, "message");
    return fmt::format("{}{}{}\n", headline(toText(memberOf(params, "progress")), 40),
                       total.is_number() ? " of " + toText(total) : "",
                       message.empty() ? "" : ": " + headline(message, 300));
}

bool lacksCredentials(const RpcFailure& failure) {
    return failure.httpStatus == 401 || failure.httpStatus == 403;
}

} // namespace

Session::Session(NoiseLog& log, Milliseconds silenceLimit)
    : m_log(log), m_silenceLimit(silenceLimit), m_peer([this](const Json& notification) { notice(notification); }) {}

RpcResult<std::unique_ptr<Session>> Session::connect(const Target& target, McpTransport transport, NoiseLog& log) {
    std::unique_ptr<Session> session(new Session(log, target.silenceLimit));
    if (transport == McpTransport::Sse) {
        session->m_transport = std::make_unique<SseTransport>(target.remote, session->m_peer);
    } else if (transport == McpTransport::Http) {
        session->m_transport.reset(session->m_http = new HttpTransport(target.remote, session->m_peer));
    } else if (auto child = ChildTransport::start(target.process, session->m_peer, log)) {
        session->m_transport = std::move(*child);
    } else {
        return rpcFailure(Kind::Broken, child.error().message);
    }
    return session;
}

RpcResult<std::unique_ptr<Session>> Session::open(const Target& target, NoiseLog& log, std::stop_token stop) {
    auto session = TRY(connect(target, target.transport, log));
    const auto opened = target.transport == McpTransport::Sse ? session->shakeHands(stop) : session->negotiate(stop);
    if (opened) {
        return session;
    }
    const auto& failure = opened.error();
    // Some older servers exit at a first message that they do not know.
    const bool diedOfProbe = target.transport == McpTransport::Stdio && !session->isAlive();
    const bool mayBeSse = session->m_http != nullptr && failure.rpcCode == 0 &&
                          (failure.httpStatus == 400 || failure.httpStatus == 404 || failure.httpStatus == 405);
    if (!diedOfProbe && !mayBeSse) {
        return std::unexpected(failure);
    }
    session.reset();
    session = TRY(connect(target, mayBeSse ? McpTransport::Sse : McpTransport::Stdio, log));
    const auto retried = session->shakeHands(stop);
    if (!retried) {
        return std::unexpected(mayBeSse && !lacksCredentials(retried.error()) ? failure : retried.error());
    }
    return session;
}

RpcResult<void> Session::negotiate(std::stop_token stop) {
    // An older server may say nothing to the probe, which cannot be told from a slow start.
    const auto probed = discover(m_http != nullptr ? m_silenceLimit : std::min<Milliseconds>(m_silenceLimit, 5s), stop);
    if (probed) {
        return {};
    }
    const bool wasSilent = probed.error().kind == Kind::Silent && m_http == nullptr;
    if ((probed.error().kind != Kind::Refused && !wasSilent) || probed.error().httpStatus == 401) {
        return probed;
    }
    auto shaken = shakeHands(stop);
    if (!shaken && shaken.error().kind == Kind::Refused && wasSilent && discover(m_silenceLimit, stop)) {
        return {};
    }
    return !shaken && lacksCredentials(probed.error()) ? probed : shaken;
}

RpcResult<void> Session::discover(Milliseconds limit, std::stop_token stop) {
    m_version = statelessVersion;
    const auto found =
        request("server/discover", Json::object(), {.silenceLimit = limit, .announcesCancel = false}, stop);
    m_version.clear();
    const auto versions = arrayAt(TRY(found), "supportedVersions");
    if (std::ranges::count(versions, Json(statelessVersion)) == 0) {
        return rpcFailure(Kind::Refused, "it does not speak the stateless revision");
    }
    m_version = statelessVersion;
    m_capabilities = memberOf(*found, "capabilities");
    return {};
}

RpcResult<void> Session::shakeHands(std::stop_token stop) {
    m_version = handshakeVersions.front();
    const auto greeting = TRY(
        request("initialize",
                {{"protocolVersion", m_version}, {"capabilities", clientCapabilities()}, {"clientInfo", clientInfo()}},
                {.silenceLimit = m_silenceLimit, .announcesCancel = false}, stop));
    const auto& version = stringAt(greeting, "protocolVersion");
    if (std::ranges::count(handshakeVersions, version) == 0) {
        return rpcFailure(Kind::Refused,
                          fmt::format("it speaks the revision \"{}\", and Bazilion speaks {} to {}",
                                      headline(version, 40), handshakeVersions.back(), statelessVersion));
    }
    m_version = version;
    m_capabilities = memberOf(greeting, "capabilities");
    if (m_http != nullptr) {
        m_http->setVersion(version);
    }
    TRY(RpcPeer::tell(*m_transport, RpcPeer::notification("notifications/initialized"), stop));
    if (m_http != nullptr) {
        m_http->listen(stop);
    }
    return {};
}

RpcResult<Json> Session::request(std::string_view method, Json params, RpcPeer::Call how, std::stop_token stop) {
    if (m_version == statelessVersion) {
        params["_meta"] = {{versionKey, m_version},
                           {"io.modelcontextprotocol/clientInfo", clientInfo()},
                           {"io.modelcontextprotocol/clientCapabilities", clientCapabilities()}};
        // Over HTTP, closing the request is the cancel.
        how.announcesCancel = how.announcesCancel && m_http == nullptr;
    }
    auto result = m_peer.call(*m_transport, method, std::move(params), how, stop);
    if (!result && m_http != nullptr && m_http->hasSession()) {
        // The specification says 404. Many servers say 400.
        const auto& failure = result.error();
        if (failure.httpStatus == 404 || (failure.httpStatus == 400 && asciiLower(failure.cause).contains("session"))) {
            m_peer.close("its session has ended");
        }
    }
    return result;
}

RpcResult<std::vector<McpTool>> Session::listTools(std::stop_token stop) {
    constexpr std::size_t maxListBytes = 4 * 1024 * 1024;
    // Set first, so that a change announced during the listing is not lost.
    m_toolsFreshUntil = m_version == statelessVersion ? deadlineAfter(1min) : Deadline::max();
    auto unlessListed = qScopeGuard([this] { m_toolsFreshUntil = Deadline::min(); });
    std::map<std::string, Json> schemas;
    std::vector<McpTool> tools;
    std::set<std::string> cursors;
    std::size_t bytes = 0;
    for (Json params = Json::object();;) {
        const auto page = request("tools/list", params, {.silenceLimit = m_silenceLimit}, stop);
        if (!page && page.error().rpcCode == -32601 && !m_capabilities.contains("tools")) {
            break;
        }
        if (!memberOf(TRY(page), "tools").is_array()) {
            return rpcFailure(Kind::Refused, "its list of tools is no list");
        }
        for (const Json& tool : arrayAt(*page, "tools")) {
            const auto& name = stringAt(tool, "name");
            const auto& given = memberOf(tool, "inputSchema");
            const auto schema = given.is_object() ? given : Json{{"type", "object"}};
            if (!name.empty() && schemas.emplace(name, schema).second) {
                tools.push_back({.name = name, .description = stringAt(tool, "description"), .inputSchema = schema});
            }
        }
        bytes += toText(*page).size();
        if (tools.size() > maxToolsPerServer || cursors.size() > maxToolsPerServer || bytes > maxListBytes) {
            return rpcFailure(Kind::Refused,
                              fmt::format("it lists over {} tools, or over 4 MiB of them", maxToolsPerServer));
        }
        const auto& cursor = stringAt(*page, "nextCursor");
        if (cursor.empty() || !cursors.insert(cursor).second) {
            break;
        }
        params["cursor"] = cursor;
    }
    if (m_http != nullptr) {
        m_http->setToolSchemas(std::move(schemas));
    }
    unlessListed.dismiss();
    return tools;
}

RpcResult<Json> Session::callTool(const std::string& name, const Json& arguments, const Host& host,
                                  std::stop_token stop) {
    constexpr int maxRounds = 20;
    const RpcPeer::Call how{.silenceLimit = m_silenceLimit,
                            .onProgress = [&](const Json& params) { host.showProgress(progressLine(params)); },
                            .onRequest = [&](const Json& asked) { return answerRequest(host, asked); }};
    const Json call{{"name", name}, {"arguments", arguments}};
    auto params = call;
    for (int round = 0; round < maxRounds; ++round) {
        auto answered = request("tools/call", params, how, stop);
        if (!answered) {
            if (answered.error().kind == Kind::Silent) {
                closeIfHung(stop);
            }
            return answered;
        }
        const auto& result = *answered;
        if (stringAt(result, "resultType") != "input_required") {
            // The notice of a change that this call made may come after its result, or on another stream.
            if (flagAt(memberOf(m_capabilities, "tools"), "listChanged")) {
                m_toolsFreshUntil = Deadline::min();
            }
            return answered;
        }
        params = call;
        if (const auto& state = memberOf(result, "requestState"); !state.is_null()) {
            params["requestState"] = state;
        }
        for (const auto& [key, asked] : memberOf(result, "inputRequests").items()) {
            auto answer = answerRequest(host, asked);
            if (!answer) {
                return rpcFailure(Kind::Refused, fmt::format("it needs \"{}\", which Bazilion does not offer",
                                                             headline(stringAt(asked, "method"), 80)));
            }
            params["inputResponses"][key] = std::move(*answer);
        }
    }
    return rpcFailure(Kind::Refused, fmt::format("it asked for input {} times over", maxRounds));
}

/// One slow tool does not cost the server its state. Any answer to a ping will do, a refusal too.
void Session::closeIfHung(std::stop_token stop) {
    const auto pinged =
        request("ping", Json::object(), {.silenceLimit = std::min<Milliseconds>(m_silenceLimit, 5s)}, stop);
    if (!pinged && pinged.error().kind == Kind::Silent) {
        m_peer.close("it stopped answering");
    }
}

bool Session::toolsMayHaveChanged() const {
    return m_toolsFreshUntil.load() < deadlineAfter({});
}

void Session::notice(const Json& notification) {
    const auto& method = stringAt(notification, "method");
    const auto& params = memberOf(notification, "params");
    if (method == "notifications/tools/list_changed") {
        m_toolsFreshUntil = Deadline::min();
    } else if (method == "notifications/message") {
        const auto& data = memberOf(params, "data");
        m_log.add(fmt::format("[{}] {}\n", stringAt(params, "level"),
                              data.is_string() ? data.get<std::string>() : toText(data)));
    }
}

} // namespace bazilion::mcp
