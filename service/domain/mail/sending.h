#pragma once

#include "core/protocol/queue.h"
#include "service/domain/mail/letters.h"

namespace bazilion::mail {

/// `turn` is the input that the sender works on. Without one, the person sends it in the Agent's name.
/// Mail to someone whose open mail the sender has read is the reply to that, with `replyTo` or without.
Result<MailReceipt> send(Transaction& tx, const SendMailParams& params, const Input* turn = nullptr);

/// Takes a new letter past its chain's limits and the authorizer. A denied one leaves a block record and no row.
Result<MailReceipt> post(Transaction& tx, const Letter& letter, std::string_view text);
/// The same for one that was kept. It stays so while its chain has no room.
Status sendKept(Transaction& tx, const Letter& letter);

/// Puts it into the recipient's inbox, and queues the turn that it wakes.
Status deliver(Transaction& tx, const Permit& permit, const Letter& letter, std::string_view text);

/// The depth of a mail that this Agent sends in this chain now: one more than any that it has read there.
Result<std::int64_t> nextHop(Transaction& tx, const std::string& agentId, const std::string& chainId);

} // namespace bazilion::mail
