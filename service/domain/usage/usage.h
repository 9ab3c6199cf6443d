#pragma once

#include "core/protocol/conversations.h"
#include "core/protocol/usage.h"
#include "service/store/database.h"

namespace bazilion::usage {

/// Who makes a model call.
struct Spender {
    std::string turnId;
    std::string teamId;
    std::string agentId;
    std::string conversationId;
    std::string model;
};

struct Call {
    std::int64_t input = 0;
    std::int64_t output = 0;
    std::int64_t cacheRead = 0;
    std::int64_t cacheWrite = 0;
    std::optional<double> usd;
    bool estimated = false;
};

/// `2027-03-28` in the service's time zone.
std::string dayOf(Timestamp time);
Timestamp nextMidnight(Timestamp time);

/// Counts the prompt of a call against the budgets until `charge` or `release`.
Status reserve(Transaction& tx, const Spender& spender, std::int64_t tokens, std::optional<double> usd);
Status release(Transaction& tx, const Spender& spender);
Status charge(Transaction& tx, const Spender& spender, const Call& call);

/// Charges a call whose end was never stored, as it was reserved.
Status settleTurn(Transaction& tx, const std::string& turnId);

Status setContextTokens(Transaction& tx, const std::string& conversationId, std::int64_t tokens);
Result<ContextMeter> meterOf(Transaction& tx, const ConversationChoice& params);

Result<UsageReport> report(Transaction& tx, const UsageParams& params);

} // namespace bazilion::usage
