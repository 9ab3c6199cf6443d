#include "service/domain/mail/letters.h"

#include "core/protocol/service.h"
#include "core/text/strings.h"
#include "service/domain/approvals/approvals.h"
#include "service/domain/teams/agents.h"

namespace bazilion::mail {

Crossing Letter::crossing() const {
    const bool isDelivered = state == LetterState::Delivered;
    return {isDelivered ? AttemptKind::MailRead : AttemptKind::Mail, Node::agent(fromId), Node::agent(toId), sentFrom,
            isDelivered ? approvalId : std::nullopt};
}

Letter readLetter(const Row& row) {
    Letter letter;
    row.into(letter.id, letter.chainId, letter.hop, letter.fromId, letter.toId, letter.replyTo, letter.closingOf,
             letter.sentFrom, letter.state, letter.conversationId, letter.approvalId, letter.sentAt, letter.read,
             letter.blocked, letter.open, letter.answerId, letter.bytes);
    return letter;
}

Result<std::optional<Letter>> findLetter(Transaction& tx, std::string_view id) {
    auto found = TRY(lettersWhere(tx, "id = ?", asciiLower(trimmed(id))));
    return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

Result<std::string> textOf(Transaction& tx, const Letter& letter) {
    return TRY(tx.sql.value<std::string>("SELECT text FROM mail WHERE id = ?", letter.id)).value_or("");
}

Status holdLetter(Transaction& tx, const Letter& letter, const Attempt& attempt) {
    const auto text = TRY(textOf(tx, letter));
    TRY(tx.sql.run("UPDATE mail SET state = 'held', blocked = 0, approval_id = ?, text = '' WHERE id = ?",
                   attempt.approvalId, letter.id));
    return approvals::hold(tx, attempt, letter.id, text);
}

Status dropLetter(Transaction& tx, const Letter& letter) {
    return tx.sql.run("UPDATE mail SET state = 'dropped', open = 0, text = '' WHERE id = ?", letter.id);
}

Status announceMail(Transaction& tx, const std::string& agentId) {
    tx.publish(event::changed, {Resource::Mail, agentId});
    return agents::announceIfPresent(tx, agentId);
}

} // namespace bazilion::mail
