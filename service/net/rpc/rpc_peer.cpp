#include "service/net/rpc/rpc_peer.h"

#include "core/text/utf8.h"
#include "service/platform/wakeup.h"

#include <charconv>
#include <ranges>
#include <thread>

namespace bazilion {
namespace {

using namespace std::chrono_literals;
using FailureKind = RpcFailure::Kind;

Json responseTo(const Json& request, std::optional<Json> result) {
    Json response{{"jsonrpc", "2.0"}, {"id", memberOf(request, "id")}};
    if (result) {
        response["result"] = std::move(*result);
    } else {
        response["error"] = {{"code", -32601}, {"message", "Method not found"}};
    }
    return response;
}

/// Some servers hand a number back as a string.
std::int64_t idAt(const Json& object, std::string_view name) {
    auto id = integerAt(object, name);
    const auto& text = stringAt(object, name);
    std::from_chars(text.data(), text.data() + text.size(), id);
    return id;
}

RpcResult<void> tellWithin(RpcTransport& transport, const Json& message, Milliseconds limit, std::stop_token stop) {
    std::mutex mutex;
    std::condition_variable_any done;
    std::optional<RpcResult<void>> outcome;
    const std::jthread sender([&](std::stop_token token) {
        auto sent = transport.send(message, token);
        const std::lock_guard lock(mutex);
        outcome = std::move(sent);
        done.notify_all();
    });
    std::unique_lock lock(mutex);
    done.wait_for(lock, stop, limit, [&] { return outcome.has_value(); });
    return outcome.value_or(rpcFailure(FailureKind::Silent, "it did not take a message"));
}

} // namespace

RpcFailure RpcFailure::fromErrorObject(const Json& error) {
    const auto message = utf8Prefix(stringAt(error, "message"), 4000);
    return {.kind = Kind::Refused,
            .cause = std::string(message.empty() ? "it gave an error with no message" : message),
            .rpcCode = integerAt(error, "code"),
            .data = memberOf(error, "data")};
}

std::unexpected<RpcFailure> rpcFailure(RpcFailure::Kind kind, std::string cause) {
    return std::unexpected(RpcFailure{kind, std::move(cause)});
}

RpcResult<Json> RpcPeer::call(RpcTransport& transport, std::string_view method, Json params, const Call& how,
                              std::stop_token stop) {
    std::unique_lock lock(m_mutex);
    if (m_closedBecause) {
        return rpcFailure(FailureKind::Broken, *m_closedBecause);
    }
    const auto id = ++m_lastId;
    auto& pending = m_pending[id];
    pending.takesRequests = static_cast<bool>(how.onRequest);
    lock.unlock();
    if (how.onProgress) {
        params["_meta"]["progressToken"] = id;
    }
    auto request = notification(method, std::move(params));
    request["id"] = id;
    // On a thread of its own, so that this one stays free to show progress and to ask the person.
    std::jthread sender([&](std::stop_token token) {
        auto sent = transport.send(request, token);
        const std::lock_guard held(m_mutex);
        pending.isSent = true;
        if (!sent && !pending.outcome) {
            pending.outcome = std::unexpected(std::move(sent).error());
        }
        m_changed.notify_all();
    });
    auto outcome = await(transport, pending, how, stop);
    sender = {};
    lock.lock();
    m_pending.erase(id);
    lock.unlock();
    const bool gaveUp =
        !outcome && (outcome.error().kind == FailureKind::Silent || outcome.error().kind == FailureKind::Stopped);
    if (gaveUp && how.announcesCancel) {
        std::ignore = tellWithin(transport, notification("notifications/cancelled", {{"requestId", id}}), 500ms, {});
    }
    return outcome;
}

RpcResult<Json> RpcPeer::await(RpcTransport& transport, Pending& pending, const Call& how, std::stop_token stop) {
    const auto latest = deadlineAfter(std::max<Milliseconds>(how.silenceLimit, 1h));
    std::unique_lock lock(m_mutex);
    while (
        !stop.stop_requested() && deadlineAfter({}) < latest &&
        m_changed.wait_for(lock, stop, how.silenceLimit, [&] { return pending.outcome || !pending.inbox.empty(); })) {
        if (pending.outcome) {
            // A transfer that is left to end by itself keeps its connection.
            m_changed.wait_for(lock, stop, 100ms, [&] { return pending.isSent; });
            return std::move(*pending.outcome);
        }
        const auto message = std::move(pending.inbox.front());
        pending.inbox.pop_front();
        lock.unlock();
        if (message.contains("id")) {
            std::ignore = tell(transport, responseTo(message, how.onRequest(message)), stop);
        } else if (how.onProgress) {
            how.onProgress(memberOf(message, "params"));
        }
        lock.lock();
    }
    if (stop.stop_requested()) {
        return rpcFailure(FailureKind::Stopped, "it was stopped");
    }
    return rpcFailure(FailureKind::Silent, deadlineAfter({}) < latest
                                               ? fmt::format("it did not answer within {} s", how.silenceLimit / 1s)
                                               : "it did not finish within an hour");
}

RpcResult<void> RpcPeer::tell(RpcTransport& transport, const Json& message, std::stop_token stop) {
    return tellWithin(transport, message, 5s, stop);
}

Json RpcPeer::notification(std::string_view method, Json params) {
    return {{"jsonrpc", "2.0"}, {"method", method}, {"params", std::move(params)}};
}

bool RpcPeer::receive(RpcTransport& transport, const Json& message, std::optional<std::int64_t> callId) {
    if (!message.is_array()) {
        return receiveOne(transport, message, callId);
    }
    return std::ranges::count_if(message, [&](const Json& each) { return receiveOne(transport, each, callId); }) > 0;
}

bool RpcPeer::receiveOne(RpcTransport& transport, const Json& message, std::optional<std::int64_t> callId) {
    const auto& method = stringAt(message, "method");
    if (stringAt(message, "jsonrpc") != "2.0" || (method.empty() && !message.contains("id"))) {
        return false;
    }
    if (method.empty()) {
        const auto& error = memberOf(message, "error");
        const std::lock_guard lock(m_mutex);
        const auto found = m_pending.find(memberOf(message, "id").is_null() ? callId.value_or(0) : idAt(message, "id"));
        if (found != m_pending.end() && !found->second.outcome) {
            found->second.outcome = error.is_null() ? RpcResult<Json>(memberOf(message, "result"))
                                                    : std::unexpected(RpcFailure::fromErrorObject(error));
            m_changed.notify_all();
        }
    } else if (message.contains("id")) {
        if (method == "ping" || !route(message, callId)) {
            const auto result = method == "ping" ? std::optional(Json::object()) : std::nullopt;
            std::ignore = tell(transport, responseTo(message, result));
        }
    } else if (method == "notifications/progress") {
        route(message, idAt(memberOf(message, "params"), "progressToken"));
    } else if (m_onNotification) {
        m_onNotification(message);
    }
    return true;
}

/// A request that names no call goes to the newest that takes one.
bool RpcPeer::route(const Json& message, std::optional<std::int64_t> callId) {
    constexpr std::size_t maxWaitingMessages = 64;
    const std::lock_guard lock(m_mutex);
    for (auto& [id, pending] : m_pending | std::views::reverse) {
        if (id == callId.value_or(id) && !pending.outcome && (pending.takesRequests || !message.contains("id")) &&
            pending.inbox.size() < maxWaitingMessages) {
            pending.inbox.push_back(message);
            m_changed.notify_all();
            return true;
        }
    }
    return false;
}

bool RpcPeer::isWaitingFor(std::int64_t callId) const {
    const std::lock_guard lock(m_mutex);
    const auto found = m_pending.find(callId);
    return found != m_pending.end() && !found->second.outcome;
}

void RpcPeer::close(std::string cause) {
    const std::lock_guard lock(m_mutex);
    if (!m_closedBecause) {
        m_closedBecause = std::move(cause);
    }
    for (auto& [id, pending] : m_pending) {
        if (!pending.outcome) {
            pending.outcome = rpcFailure(FailureKind::Broken, *m_closedBecause);
        }
    }
    m_changed.notify_all();
}

bool RpcPeer::isOpen() const {
    const std::lock_guard lock(m_mutex);
    return !m_closedBecause;
}

} // namespace bazilion
