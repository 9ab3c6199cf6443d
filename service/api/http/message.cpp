#include "service/api/http/message.h"

#include <nlohmann/json.hpp>

namespace bazilion::rest {
namespace {

int usualStatus(ErrorCode code) {
    switch (code) {
    case ErrorCode::InvalidInput: return 400;
    case ErrorCode::Denied: return 403;
    case ErrorCode::NotFound:
    case ErrorCode::UnknownMethod: return 404;
    case ErrorCode::Conflict: return 409;
    case ErrorCode::LimitExceeded: return 413;
    case ErrorCode::Internal: return 500;
    case ErrorCode::Unavailable:
    case ErrorCode::StorageFailed:
    case ErrorCode::ProviderFailed:
    case ErrorCode::Cancelled: break;
    }
    return 503;
}

} // namespace

std::string Request::header(const std::string& name) const {
    const auto found = headers.find(name);
    return found == headers.end() ? std::string() : found->second;
}

Reply jsonReply(const Json& value, int status) {
    return {status, "application/json", toText(value) + '\n'};
}

Refusal::Refusal(Error cause) : status(usualStatus(cause.code)), error(std::move(cause)) {}

Reply Refusal::reply() const {
    auto refusal = jsonReply({{"error", error.message}, {"code", nameOf(error.code)}}, status);
    if (status == 401) {
        refusal.headers.emplace_back("WWW-Authenticate", "Bearer");
    } else if (status == 429) {
        refusal.headers.emplace_back("Retry-After", "60");
    }
    return refusal;
}

} // namespace bazilion::rest
