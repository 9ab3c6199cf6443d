#pragma once

#include "core/protocol/queue.h"
#include "core/protocol/triggers.h"
#include "service/store/database.h"

// The firing of triggers. An occurrence is open while its input is held, queued or running, and those that fall due
// meanwhile merge into it.
namespace bazilion::triggers {

/// Fires each trigger that is due, once however many of its times have passed. Returns when the next is due.
Result<std::optional<Timestamp>> fireDue(Transaction& tx);

/// After the clock may have been set back: brings forward the next times that now lie too far ahead.
Status rewind(Transaction& tx);

/// It carries on, unless its conversation has moved on since. Then the trigger fires anew.
Status retryFailed(Transaction& tx, const Input& input);

Result<Occurrence> runNow(Transaction& tx, const Trigger& trigger);

/// Newest first.
Result<std::vector<Occurrence>> occurrencesOf(Transaction& tx, const std::string& triggerId, std::int64_t limit);

/// The inputs of its occurrences that are open and have no running turn.
Result<std::vector<std::string>> queuedInputsOf(Transaction& tx, const std::string& triggerId);

} // namespace bazilion::triggers
