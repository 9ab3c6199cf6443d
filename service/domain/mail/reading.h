#pragma once

#include "core/protocol/queue.h"
#include "service/domain/mail/letters.h"

// An Agent's side of its inbox. Each mail passes the authorizer again, under today's policy, before it is read or
// wakes anyone. `turn` is the input that the reader works on.
namespace bazilion::mail {

struct Reading {
    std::vector<Mail> mails;
    std::size_t leftUnread = 0; ///< For lack of room.
};

/// The unread mail of the turn's conversation, oldest first, and marks it read.
Result<Reading> takeForWake(Transaction& tx, const Input& turn);
/// The same for all its unread mail, as far as `maxBytes` goes, after the newest read mail if that is wanted.
Result<Reading> takeUnread(Transaction& tx, const Input& turn, std::size_t maxBytes, bool includeRead);

struct Unread {
    std::int64_t count = 0;
    std::int64_t newest = 0; ///< Grows with each new mail.
};
/// What `takeUnread` would find.
Result<Unread> countUnread(Transaction& tx, const Input& turn);

struct AwaitedReply {
    Reading reply;
    bool mayStillCome = false;
    std::optional<std::string> awaitedAgent; ///< The one that has yet to write it.
};

/// Takes the reply to a mail of the reader's, if it has come.
Result<AwaitedReply> takeReply(Transaction& tx, const Input& turn, const std::string& messageId, std::size_t maxBytes);

/// What a turn took, but did not get into its transcript, is unread again.
Status putBackUnseen(Transaction& tx, const Input& turn, std::span<const std::string> seen);
/// All that a failed turn had read is unread and open again, and wakes the Agent.
Status readAgain(Transaction& tx, const Input& turn);
/// The mail of a wake that the person has removed counts as read, and gets no answer.
Status discard(Transaction& tx, const Input& wake);

/// Leaves one queued wake for each conversation that has unread mail, and no other.
Status syncWakes(Transaction& tx, const std::string& agentId);

} // namespace bazilion::mail
