#pragma once

#include "core/protocol/queue.h"
#include "service/domain/mail/letters.h"

// A hand-off never dies in silence: whoever has read open mail, and waits on nobody else, answers it.
namespace bazilion::mail {

/// Marks what the service says in an Agent's name.
std::string serviceNote(std::string_view text);

Status markAnswered(Transaction& tx, std::span<const Letter> letters, const std::optional<std::string>& answerId);

/// A turn hands work on in this chain. What its Agent owes in the others that it has read from, and where it waits on
/// nobody, is settled with this one.
Status followDelegation(Transaction& tx, const Input& turn, const std::string& chainId);

/// After a turn's input is over: mails this text back in each chain that the turn read from. With none, that open mail
/// is closed unanswered.
Status answerAfter(Transaction& tx, const Input& turn, const std::optional<std::string>& text);

/// This mail will not arrive, or not be answered. Whoever waited for it passes that on to those who wait for them.
Status giveUpOn(Transaction& tx, const Letter& letter, std::string_view why);
/// The same where it was not the person's doing, so they get a notice.
Status reportLost(Transaction& tx, const Letter& letter, std::string_view why);

/// This mail was given up on, and is read after all. It is owed its answer again, and its notice no longer holds. A
/// hand-off in a stopped chain gets no answer, and so keeps its notice.
Status takeUpAgain(Transaction& tx, const Letter& letter);

/// This open mail gets no answer. The person gets a notice if nobody else waits for it.
Status abandonHandOff(Transaction& tx, const Letter& letter, std::string_view why);
/// For an Agent that gets no turns for now.
Status abandonHandOffsTo(Transaction& tx, const std::string& agentId, std::string_view why);

/// Before an Agent is deleted: closes the mail that it sent, and returns the open mail to it.
Result<std::vector<Letter>> closeHandOffsOf(Transaction& tx, const std::string& agentId);

/// The answer to this mail is kept, held, or delivered and unread.
Result<bool> answerIsOnItsWay(Transaction& tx, const Letter& letter);

} // namespace bazilion::mail
