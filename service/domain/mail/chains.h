#pragma once

#include "service/domain/mail/letters.h"

// A chain is all the mail that follows from one message of a person's.
namespace bazilion::mail {

enum class Room { Free, OutOfHops, OutOfMessages, Stopped };

/// Does nothing for a chain that has begun.
Status beginChain(Transaction& tx, const std::string& id, const std::optional<std::string>& conversationId);
Result<Room> roomFor(Transaction& tx, const Letter& letter);
Status countInChain(Transaction& tx, const std::string& id);
/// The conversation in which the chain began, if it is the recipient's; else its team work conversation.
Result<std::string> destinationOf(Transaction& tx, const Letter& letter);

struct LimitedChain {
    Letter firstKept;
    std::int64_t messages = 0;
    Room room = Room::Free; ///< Free where the limits have been raised since.
};

Result<std::vector<LimitedChain>> limitedChains(Transaction& tx);
Status extendChain(Transaction& tx, const ChainId& params);
/// Its kept mail is dropped, and its unread mail wakes nobody.
/// Returns the approvals of its mail that is still held.
Result<std::vector<std::string>> stopChain(Transaction& tx, const ChainId& params);

} // namespace bazilion::mail
