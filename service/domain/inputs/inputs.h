#pragma once

#include "core/protocol/chat.h"
#include "core/protocol/doctor.h"
#include "core/protocol/triggers.h"
#include "service/domain/inputs/attachments.h"
#include "service/domain/policy/crossings.h"

namespace bazilion::inputs {

/// How an input arrived, as its transport saw it.
struct Origin {
    Route route = Route::Unattended;
    bool attended = false; ///< A person was there, who can answer a request.
};

/// A denial is no error of the transaction, which has its block record to commit.
struct Submission {
    Result<Input> input;
};

// These ask the authorizer, and hold the input where it wants an approval.
Result<Submission> submitMessage(Transaction& tx, const SendParams& params, Origin origin,
                                 const attachments::Staged& files);
Result<Submission> submitContinue(Transaction& tx, std::string_view agent, Origin origin);
Result<Submission> submitOccurrence(Transaction& tx, const Trigger& trigger);

/// Queues a compaction or a review, so that it never runs beside a turn, unless the same one waits already. It carries
/// no words and reaches nobody, so there is no crossing to decide.
Result<Input> submitChore(Transaction& tx, Input chore, bool asked);
/// A conflict for an Agent that is archived or paused.
Status checkGetsTurns(const Agent& agent);
/// Of the active chat.
Result<Input> submitCompaction(Transaction& tx, const AgentRef& params);

/// Queues a held input that has been approved. Its turn is protected.
Status releaseHeld(Transaction& tx, const Permit& permit, const std::string& id, std::string_view text);

/// The queued inputs that stand for unread mail, oldest first. A turn that is carrying on after an interruption has
/// its mail already, and is not among them.
Result<std::vector<Input>> wakesOf(Transaction& tx, const std::string& agentId);
/// A conversation has one at most. One that is parked tries again.
Status enqueueWake(Transaction& tx, const Permit& permit, const std::string& conversationId);

/// The waiting, parked and held ones, with their text cut.
Result<std::vector<Input>> listQueued(Transaction& tx, const std::string& agentId);
Result<Input> get(Transaction& tx, const std::string& id);

// These are a conflict once the input has started.
/// New words cross user → A again, and must be allowed outright.
Result<Submission> edit(Transaction& tx, const EditInputParams& params);
Result<Input> getQueued(Transaction& tx, const std::string& id);
Result<Input> retry(Transaction& tx, const std::string& id);

/// Keeps the first line of `text`, which names the input's turns in Activity.
Status nameTask(Transaction& tx, const std::string& id, std::string_view text);

/// Has an occurrence or an approved message that failed carry on, with all its tries.
Status takeUpAgain(Transaction& tx, const std::string& id);

/// Removes the queued requests to continue what came before this input, which would now continue its work instead.
Status dropContinues(Transaction& tx, const Input& later);

/// After a change that may have removed what held them.
Status retryAllParked(Transaction& tx);
/// At a moment that nobody chose. A turn that had begun outside the sandbox stays, as it does after a crash.
Status retryParkedUnasked(Transaction& tx);

/// Sets the state and tells clients, of the Agent too. An input that is over loses its text.
Result<Input> move(Transaction& tx, const std::string& id, InputState state,
                   const std::optional<std::string>& parkedReason = {});

} // namespace bazilion::inputs
