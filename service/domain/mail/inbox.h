#pragma once

#include "service/domain/mail/letters.h"

// The person's view of an inbox. It changes nothing.
namespace bazilion::mail {

/// The record without its text.
Mail headOf(const Letter& letter, const Party& from, const Party& to);

Result<std::vector<Mail>> listInbox(Transaction& tx, const ListInboxParams& params);
Result<Mail> getMail(Transaction& tx, const MailId& params);

} // namespace bazilion::mail
