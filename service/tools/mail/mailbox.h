#pragma once

#include "service/domain/inputs/turn_records.h"
#include "service/tools/mail/mail_signals.h"

namespace bazilion {

/// What one turn's mail tools work with. It is all that scopes them to their own Agent.
struct Mailbox {
    Database& database;
    Clock& clock;
    MailSignals& changes;
    const OpenTurn& turn;
    std::int64_t newestMentioned = 0; ///< The position of the last mail that a notice has told of.

    /// One line when mail has come that the turn has not heard of; else nothing.
    std::string noticeOfNewMail();
};

/// Mail as a model reads it: a teammate's words, which cannot pass for the person's or end their own frame.
std::string frameMail(std::span<const Mail> mails);

} // namespace bazilion
