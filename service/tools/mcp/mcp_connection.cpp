#include "service/tools/mcp/mcp_connection.h"

#include "service/mcp/tool_names.h"

namespace bazilion {

McpConnection::McpConnection(Integrations& integrations, const mcp_servers::Stored& server)
    : m_integrations(integrations), m_id(server.id), m_name(server.config.name), m_isRemote(server.config.url),
      m_keys(integrations, server),
      m_tools(server.tools ? std::make_shared<std::vector<McpTool>>(*server.tools) : nullptr),
      m_session([this] { announce(); }) {}

void McpConnection::describe(McpServer& server) const {
    const bool isRunning = m_session.isRunning();
    server.signedIn = m_keys.grant().has_value();
    server.log = m_log.text();
    const std::lock_guard lock(m_mutex);
    server.protocolVersion = m_version;
    server.tools = m_tools ? std::optional(*m_tools) : std::nullopt;
    server.state = isRunning ? McpState::Running : McpState::Stopped;
    if (m_isStarting) {
        server.state = McpState::Starting;
    } else if (m_failure) {
        server.error = m_failure->message;
        server.state = m_challenge ? McpState::NeedsLogin : McpState::Failed;
    }
}

Status McpConnection::listTools(std::stop_token stop) {
    const auto listed = withSession([&](mcp::Session& session) { return relist(session, stop); }, stop);
    if (!listed && !stop.stop_requested()) {
        const std::lock_guard lock(m_mutex);
        m_failure = listed.error();
        m_restsUntil = deadlineAfter(std::chrono::minutes(1));
    }
    announce();
    TRY(listed);
    return {};
}

void McpConnection::beginRefresh() {
    const bool mayHaveChanged =
        m_session.holds([](const mcp::Session& session) { return session.toolsMayHaveChanged(); });
    std::unique_lock lock(m_mutex);
    if (m_refreshDue || (m_tools && !mayHaveChanged) || (m_failure && deadlineAfter({}) < m_restsUntil)) {
        return;
    }
    m_refreshDue = deadlineAfter(std::chrono::seconds(m_failure ? 0 : 15));
    const auto ended = std::exchange(m_refresher, std::jthread([this](std::stop_token stop) {
                                         std::ignore = listTools(stop);
                                         const std::lock_guard held(m_mutex);
                                         m_refreshDue.reset();
                                         m_changed.notify_all();
                                     }));
    lock.unlock();
}

Result<McpConnection::Tools> McpConnection::awaitTools(std::stop_token stop) {
    std::unique_lock lock(m_mutex);
    m_changed.wait_until(lock, stop, m_refreshDue.value_or(Deadline()), [this] { return !m_refreshDue; });
    if (m_tools) {
        return m_tools;
    }
    return std::unexpected(m_failure.value_or(
        Error{ErrorCode::Unavailable,
              fmt::format("The MCP server \"{}\" is slow to start. Its tools join once it is ready.", m_name)}));
}

Result<Json> McpConnection::call(const std::string& tool, const Json& arguments, const mcp::Host& host,
                                 std::stop_token stop) {
    return withSession(
        [&](mcp::Session& session) -> RpcResult<Json> {
            TRY(session.toolsMayHaveChanged() ? relist(session, stop) : Json());
            return session.callTool(tool, arguments, host, stop);
        },
        stop);
}

RpcResult<Json> McpConnection::relist(mcp::Session& session, std::stop_token stop) {
    auto tools = TRY(session.listTools(stop));
    for (auto& tool : tools) {
        tool.offeredAs = mcp::offeredName(m_name, tool.name);
    }
    std::unique_lock lock(m_mutex);
    if (m_tools && *m_tools == tools) {
        return Json();
    }
    m_tools = std::make_shared<const std::vector<McpTool>>(tools);
    lock.unlock();
    // Stored, so that a turn can offer them without starting the server. If that fails, the next one starts it.
    std::ignore =
        m_integrations.database.write([&](Transaction& tx) { return mcp_servers::rememberTools(tx, m_id, tools); });
    return Json();
}

/// Tries again only where the server has shown that it ran nothing: with a renewed token, or in a new session.
Result<Json> McpConnection::withSession(const Work& work, std::stop_token stop) {
    TRY(m_keys.renew(std::nullopt, stop));
    for (bool mayRenew = true, mayReconnect = true;;) {
        const int token = m_keys.generation();
        bool wasForgotten = false;
        auto result = tryOnce(work, wasForgotten, stop);
        if (result) {
            std::unique_lock lock(m_mutex);
            m_challenge.reset();
            if (std::exchange(m_failure, std::nullopt)) {
                lock.unlock();
                announce();
            }
            return std::move(*result);
        }
        const bool hasNewToken =
            result.error().httpStatus == 401 && std::exchange(mayRenew, false) && TRY(m_keys.renew(token, stop));
        if (!hasNewToken && !(wasForgotten && std::exchange(mayReconnect, false))) {
            const auto error = noteFailure(result.error());
            announce();
            return std::unexpected(error);
        }
    }
}

RpcResult<Json> McpConnection::tryOnce(const Work& work, bool& wasForgotten, std::stop_token stop) {
    std::optional<RpcFailure> failure;
    const auto setStarting = [this](bool isStarting) {
        std::unique_lock lock(m_mutex);
        m_isStarting = isStarting;
        lock.unlock();
        announce();
    };
    const auto open = [&]() -> Result<std::unique_ptr<mcp::Session>> {
        const auto target = TRY(m_keys.target(stop));
        setStarting(true);
        auto opened = mcp::Session::open(target, m_log, stop);
        setStarting(false);
        if (!opened) {
            failure = opened.error();
            return std::unexpected(Error{});
        }
        const std::lock_guard lock(m_mutex);
        m_version = (*opened)->version();
        return std::move(*opened);
    };
    const auto session = m_session.acquire(m_integrations.idleLimit().value_or(std::chrono::minutes(5)), open, stop);
    if (!session) {
        // However it failed to start, it is the server that is broken, and not one call.
        failure = failure.value_or(RpcFailure{.cause = session.error().message});
        failure->kind = stop.stop_requested() ? RpcFailure::Kind::Stopped : RpcFailure::Kind::Broken;
        return std::unexpected(*failure);
    }
    auto result = work(**session);
    wasForgotten = !result && result.error().httpStatus != 0 && !(*session)->isAlive();
    return result;
}

Error McpConnection::noteFailure(const RpcFailure& failure) {
    if (failure.kind == RpcFailure::Kind::Stopped) {
        return {ErrorCode::Cancelled, "The call was stopped, and the server was told."};
    }
    const bool wantsLogin =
        failure.httpStatus == 401 || (failure.httpStatus == 403 && failure.challenge.contains("insufficient_scope"));
    const auto cause = std::string_view(failure.cause).substr(0, failure.cause.find_last_not_of('.') + 1);
    if (!wantsLogin && failure.kind == RpcFailure::Kind::Refused) {
        return {ErrorCode::InvalidInput, fmt::format("The MCP server \"{}\" refused: {}.", m_name, cause)};
    }
    const std::lock_guard lock(m_mutex);
    m_missingScope =
        failure.httpStatus == 403 ? mcp::oauth::challengeParameter(failure.challenge, "scope") : m_missingScope;
    m_challenge = wantsLogin ? std::optional(failure.challenge) : std::nullopt;
    m_failure =
        wantsLogin
            ? Error{ErrorCode::Denied, fmt::format("The MCP server \"{0}\" wants {1}, or another token. Sign in "
                                                   "under Settings, or with: bazilion mcp login {0}",
                                                   m_name, failure.httpStatus == 403 ? "a wider sign-in" : "a sign-in")}
            : Error{ErrorCode::Unavailable,
                    fmt::format(
                        "The MCP server \"{0}\" failed: {1}. Check it under Settings, or with: bazilion mcp show {0}",
                        m_name, cause)};
    return *m_failure;
}

Result<std::string> McpConnection::beginLogin(const McpLoginParams& params, std::stop_token stop) {
    if (!m_isRemote) {
        return fail(ErrorCode::InvalidInput, "\"{}\" runs on this computer, and takes its keys as variables.", m_name);
    }
    const auto challenge = [this] {
        const std::lock_guard lock(m_mutex);
        return m_challenge;
    };
    // Its refusal says where to sign in.
    if (const auto listed = challenge() ? Status() : listTools(stop); !listed && !challenge()) {
        return std::unexpected(listed.error());
    }
    auto& http = m_integrations.http;
    const auto authority =
        TRY(mcp::oauth::discover(http, TRY(m_keys.target(stop)).remote.url, challenge().value_or(""), stop));
    auto scope = m_keys.grant().value_or(mcp::oauth::Grant()).scope;
    std::unique_lock lock(m_mutex);
    scope += ' ' + m_missingScope;
    m_login.reset();
    lock.unlock();
    auto login = TRY(mcp::oauth::Login::begin(http, authority, params, scope, stop));
    lock.lock();
    m_login = std::make_shared<const mcp::oauth::Login>(std::move(login));
    return m_login->url();
}

Status McpConnection::awaitLogin(std::stop_token stop) {
    std::unique_lock lock(m_mutex);
    const auto login = std::exchange(m_login, nullptr);
    lock.unlock();
    if (!login) {
        return fail(ErrorCode::Conflict, "No sign-in to \"{}\" is waiting. Begin one first.", m_name);
    }
    TRY(m_keys.store(TRY(login->finish(m_integrations.http, stop)), stop));
    retire();
    return listTools(stop);
}

Status McpConnection::logout(std::stop_token stop) {
    retire();
    return m_keys.store(std::nullopt, stop);
}

void McpConnection::retire() {
    m_session.retire();
    const std::lock_guard lock(m_mutex);
    m_refresher.request_stop();
    m_failure.reset();
    m_challenge.reset();
}

void McpConnection::announce() const {
    m_integrations.events.publish(PublishedEvent::of(event::changed, {Resource::McpServers, m_name}));
}

} // namespace bazilion
