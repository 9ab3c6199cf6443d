#pragma once

#include "core/protocol/lessons.h"
#include "service/domain/inputs/turn_records.h"

// When an Agent is reviewed, and how that went.
namespace bazilion::reviews {

/// One that waits already for that conversation is returned in place of a second.
Result<Input> request(Transaction& tx, const ReviewParams& params);

Result<Learning> learningOf(Transaction& tx, const AgentRef& params);
Result<Learning> schedule(Transaction& tx, const ReviewScheduleParams& params);

/// Records how a review ended, or counts a chat turn and queues the review that is due.
Status afterTurn(Transaction& tx, const OpenTurn& turn, const TurnResult& result);

} // namespace bazilion::reviews
