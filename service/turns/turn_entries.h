#pragma once

#include "service/domain/inputs/turn_records.h"
#include "service/turns/chat_log.h"

namespace bazilion {

// The transcript entries with which a turn opens and closes. The opening one has its input's id: that is how the
// transcript and the database are brought to agree after a crash.

bool holdsInput(std::span<const Entry> entries, const Input& input);

/// A message of the person's or of a trigger, or a request to continue.
Status recordInput(ChatLog& log, const Home& home, const OpenTurn& turn, Timestamp now);
Status recordMail(ChatLog& log, const Input& wake, std::span<const Mail> mails, Timestamp now);

/// The transcript holds the input, and a later one has opened since, so it cannot be carried on.
bool isOvertaken(std::span<const Entry> entries, const Input& input);

/// Empty where the transcript does not hold the input, or it has been overtaken.
TurnTrace traceOf(const ChatLog& log, const Input& input);

/// For a turn that did not complete: a result for each open call, and how it ended.
Status recordEnd(ChatLog& log, const OpenTurn& turn, const TurnResult& result, Timestamp now);

/// How the turn ended, if the transcript shows that it did.
std::optional<TurnOutcome> recordedOutcome(std::span<const Entry> entries, const OpenTurn& turn);

} // namespace bazilion
