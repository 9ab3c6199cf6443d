#pragma once

#include "core/protocol/approvals.h"
#include "core/protocol/mail.h"
#include "core/protocol/queue.h"
#include "service/store/database.h"

// The person's decisions on what waits. A decision and its effect are one transaction, so each happens at most once.
namespace bazilion::decisions {

/// Runs the authorizer again. An approval that cannot be delivered any more comes back as `delivery_failed` or
/// `expired`, with the cause as its last note.
Result<Approval> approve(Transaction& tx, const std::string& id);
/// Ends it without delivery.
Result<Approval> close(Transaction& tx, const std::string& id, ApprovalStatus status, std::string note = {});
Status expireOverdue(Transaction& tx);

/// A held input's approval is cancelled, and a wake's mail counts as read.
Result<Input> removeInput(Transaction& tx, const std::string& id);
/// Cancels the approvals of its held mail too.
Status stopChain(Transaction& tx, const ChainId& params);
/// Those of its occurrences that have no running turn.
Status withdrawOccurrences(Transaction& tx, const std::string& triggerId);
Result<Discarded> discardInputs(Transaction& tx, const DiscardParams& params);

} // namespace bazilion::decisions
