#pragma once

#include "core/base/json.h"
#include "core/base/time.h"

#include <nlohmann/json.hpp>

#include <condition_variable>
#include <deque>
#include <functional>
#include <map>
#include <stop_token>

namespace bazilion {

inline constexpr std::size_t maxRpcMessageBytes = 16 * 1024 * 1024;

struct RpcFailure {
    enum class Kind {
        Refused, ///< With a JSON-RPC error or an HTTP status.
        Silent,  ///< No answer in time.
        Broken,  ///< The connection is gone, or was never made.
        Stopped,
    };

    Kind kind = Kind::Broken;
    std::string cause; ///< A clause, such as "it exited with code 1".
    std::int64_t rpcCode = 0;
    Json data;
    long httpStatus = 0;
    std::string challenge; ///< Of a 401 or a 403.

    static RpcFailure fromErrorObject(const Json& error);
};

template <class T>
using RpcResult = std::expected<T, RpcFailure>;

std::unexpected<RpcFailure> rpcFailure(RpcFailure::Kind kind, std::string cause);

/// Carries messages to the other side, and hands what arrives to an `RpcPeer`.
class RpcTransport {
public:
    virtual ~RpcTransport() = default;

    /// May block until a request's answer has been handed over. Called from many threads.
    virtual RpcResult<void> send(const Json& message, std::stop_token stop) = 0;
};

/// The calling side of a JSON-RPC connection, with MCP's conventions for progress and cancelling. Thread-safe.
class RpcPeer {
public:
    /// Both functions run on the calling thread.
    struct Call {
        Milliseconds silenceLimit = std::chrono::seconds(30); ///< Starts again with progress, for an hour at most.
        bool announcesCancel = true;
        std::function<void(const Json& params)> onProgress;
        /// Answers a request of the other side's. Nothing: its method is unknown.
        std::function<std::optional<Json>(const Json& request)> onRequest;
    };

    /// `onNotification` runs on a thread of the transport's.
    explicit RpcPeer(std::function<void(const Json&)> onNotification = {})
        : m_onNotification(std::move(onNotification)) {}

    RpcResult<Json> call(RpcTransport& transport, std::string_view method, Json params, const Call& how,
                         std::stop_token stop);
    /// Gives up after five seconds.
    static RpcResult<void> tell(RpcTransport& transport, const Json& message, std::stop_token stop = {});
    static Json notification(std::string_view method, Json params = Json::object());

    // For the transport.

    /// Says whether it was JSON-RPC at all. `callId` names the call in whose answer it came, where that is known.
    bool receive(RpcTransport& transport, const Json& message, std::optional<std::int64_t> callId = {});
    bool isWaitingFor(std::int64_t callId) const;
    /// Fails every call, now and later. The first cause counts.
    void close(std::string cause);

    bool isOpen() const;

private:
    struct Pending {
        bool takesRequests = false;
        bool isSent = false;
        std::deque<Json> inbox; ///< Progress and requests.
        std::optional<RpcResult<Json>> outcome;
    };

    RpcResult<Json> await(RpcTransport& transport, Pending& pending, const Call& how, std::stop_token stop);
    bool receiveOne(RpcTransport& transport, const Json& message, std::optional<std::int64_t> callId);
    bool route(const Json& message, std::optional<std::int64_t> callId);

    const std::function<void(const Json&)> m_onNotification;
    mutable std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::map<std::int64_t, Pending> m_pending;
    std::int64_t m_lastId = 0;
    std::optional<std::string> m_closedBecause;
};

} // namespace bazilion
