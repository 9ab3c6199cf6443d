#pragma once

#include "core/protocol/mail.h"
#include "service/domain/policy/crossings.h"

namespace bazilion::mail {

/// `Kept`: its chain is at a limit. `Dropped`: it was never delivered, and has no text.
enum class LetterState { Kept, Held, Delivered, Dropped };
constexpr auto enumNames(LetterState /*tag*/) {
    return spellings("kept", "held", "delivered", "dropped");
}

/// A row of the table `mail`, without its text.
struct Letter {
    std::string id;
    std::string chainId;
    std::int64_t hop = 1;
    std::string fromId;
    std::string toId;
    std::optional<std::string> replyTo;
    std::optional<std::string> closingOf;
    std::optional<std::string> sentFrom; ///< The sender's conversation.
    LetterState state = LetterState::Kept;
    std::string conversationId; ///< The recipient's, once it is delivered.
    std::optional<std::string> approvalId;
    Timestamp sentAt;
    bool read = false;
    bool blocked = false; ///< It was delivered, and then denied when it was to be read.
    bool open = false;
    std::optional<std::string> answerId;
    std::size_t bytes = 0;

    /// For a delivered one, the second look, on which an approval that it has had still counts.
    Crossing crossing() const;
};

Letter readLetter(const Row& row);

template <class... Values>
Result<std::vector<Letter>> lettersWhere(Transaction& tx, const std::string& rest, const Values&... values) {
    return tx.sql.list(
        readLetter,
        "SELECT id, chain_id, hop, from_id, to_id, reply_to, closing_of, sent_from, state, conversation_id, "
        "approval_id, sent_at, read, blocked, open, answer_id, length(CAST(text AS BLOB)) FROM mail WHERE " +
            rest,
        values...);
}

Result<std::optional<Letter>> findLetter(Transaction& tx, std::string_view id);
Result<std::string> textOf(Transaction& tx, const Letter& letter);

/// Moves its text into an approval.
Status holdLetter(Transaction& tx, const Letter& letter, const Attempt& attempt);
Status dropLetter(Transaction& tx, const Letter& letter);

/// Tells clients, and a turn of that Agent's that waits for a reply.
Status announceMail(Transaction& tx, const std::string& agentId);

} // namespace bazilion::mail
