#pragma once

#include "core/base/json.h"

namespace bazilion::wire {

// JSON-RPC 2.0, one message a line. Each function returns the line with its line end.

inline constexpr std::size_t maxRequestBytes = 16 * 1024 * 1024;
inline constexpr std::size_t maxReplyBytes = 256 * 1024 * 1024;

// The numbers that JSON-RPC reserves for a line that is not JSON, and for JSON that is not a request.
inline constexpr int parseErrorNumber = -32700;
inline constexpr int invalidRequestNumber = -32600;

std::string requestLine(std::int64_t id, std::string_view method, const Json& params);
std::string resultLine(const Json& id, const Json& result);
std::string errorLine(const Json& id, const Error& error, std::optional<int> number = std::nullopt);
/// `data` is JSON text, so that it is written once for all clients.
std::string eventLine(std::int64_t sequence, std::string_view type, std::string_view data);

/// Reads the `error` member of a reply.
Error errorFrom(const Json& error);

} // namespace bazilion::wire
