#pragma once

#include "core/protocol/commands.h"
#include "core/protocol/questions.h"
#include "service/domain/inputs/turn_records.h"
#include "service/domain/telegram/formatting.h"

// Puts what an Agent says to the user into the outbox, in the transaction that lets it through. Each function does
// nothing for a turn whose words are not for Telegram.
namespace bazilion::telegram::relay {

Status reply(Transaction& tx, const Permit& permit, const std::string& inputId, const std::string& text);
/// A picture goes as a photo too, which shows it but does not keep its bytes.
Status file(Transaction& tx, const Permit& permit, const std::string& inputId, const DeliveredFile& delivered);
Status question(Transaction& tx, const Permit& permit, const Question& asked);

// These ask the authorizer themselves, and send nothing unless it allows the crossing outright.

/// The closing text of a turn that was not veiled. One that has been recovered after a crash has no permit any more.
Status streamedReply(Transaction& tx, const Input& input, const std::string& text);
Status toolImage(Transaction& tx, const Input& input, ImageData image);
/// Whether the owner could decide on a dangerous command of this turn.
Result<bool> canAskAboutCommands(Transaction& tx, const Input& input);
Status command(Transaction& tx, const Input& input, const CommandRequest& request);

// The service's own words to an owner who waits for the answer to this message.

Status withheld(Transaction& tx, const Input& input, const std::string& reason);
Status silence(Transaction& tx, const Input& input);
/// At the end of a turn, which has left the input in that state.
Status failure(Transaction& tx, const Input& input, InputState state, const std::string& cause);

/// The Agent may not write to the user, even with an approval.
Result<bool> isCutOff(Transaction& tx, const std::string& agentId);
/// A provider's error may quote the turn, so it is left out unless the Agent may write to the user.
Result<std::string> causeToShow(Transaction& tx, const std::string& agentId, const std::string& cause);
/// A text on which the owner decides, after a warning if it has characters that do not show.
std::vector<Passage> shownExactly(const std::string& text);

} // namespace bazilion::telegram::relay
