#include "service/domain/mail/sending.h"

#include "core/base/ids.h"
#include "core/protocol/service.h"
#include "core/text/strings.h"
#include "core/text/utf8.h"
#include "service/domain/inputs/inputs.h"
#include "service/domain/limits.h"
#include "service/domain/mail/chains.h"
#include "service/domain/mail/contacts.h"
#include "service/domain/mail/handoffs.h"
#include "service/domain/teams/agents.h"

namespace bazilion::mail {
namespace {

Status checkRoomInInbox(Transaction& tx, const Agent& recipient) {
    const auto waiting = TRY(tx.sql.value<std::int64_t>("SELECT count(*) FROM mail WHERE to_id = ? AND state IN "
                                                        "('kept', 'held', 'delivered') AND read = 0 AND NOT blocked",
                                                        recipient.id));
    if (waiting >= maxWaitingInputs) {
        return fail(ErrorCode::LimitExceeded,
                    "{} already has {} mails waiting, which is the limit. Wait until it has read them.", recipient.name,
                    maxWaitingInputs);
    }
    return {};
}

/// The mail that this one writes back to, newest first. Naming one's own mail, or a third Agent's, answers nothing.
Result<std::vector<Letter>> answeredBy(Transaction& tx, const Letter& letter,
                                       const std::optional<std::string>& replyTo) {
    if (replyTo && !trimmed(*replyTo).empty()) {
        auto named = TRY(findLetter(tx, *replyTo));
        const bool wasReceived = named && named->toId == letter.fromId && named->state == LetterState::Delivered;
        if (!wasReceived && (!named || named->fromId != letter.fromId)) {
            return fail(ErrorCode::NotFound,
                        "The sender has no mail \"{}\" to reply to, so nothing was sent. Give the id of one, or none.",
                        headline(*replyTo, 80));
        }
        // An Agent's follow-up on an answer is a new hand-off, as it would be without `reply_to`.
        const bool followsUp = letter.sentFrom && named->replyTo && !named->open;
        if (wasReceived && named->fromId == letter.toId && !followsUp) {
            return std::vector{std::move(*named)};
        }
    }
    return lettersWhere(tx, "open AND to_id = ? AND from_id = ? AND read ORDER BY position DESC", letter.fromId,
                        letter.toId);
}

Result<std::string> chainOfTurn(Transaction& tx, const Input* turn) {
    if (turn != nullptr && turn->source == InputSource::Mail) {
        if (auto id = TRY(tx.sql.value<std::string>(
                "SELECT chain_id FROM mail WHERE read_by = ? ORDER BY position DESC LIMIT 1", turn->id))) {
            return std::move(*id);
        }
    }
    auto id = turn != nullptr ? turn->id : newUuid();
    const bool beginsInChat = turn != nullptr && turn->source != InputSource::Mail;
    TRY(beginChain(tx, id, beginsInChat ? std::optional(turn->conversationId) : std::nullopt));
    return id;
}

Status dispatch(Transaction& tx, const Letter& letter, const Ruling& ruling, std::string_view text) {
    TRY(countInChain(tx, letter.chainId));
    return ruling.permit ? deliver(tx, *ruling.permit, letter, text) : holdLetter(tx, letter, ruling.attempt);
}

} // namespace

Result<std::int64_t> nextHop(Transaction& tx, const std::string& agentId, const std::string& chainId) {
    return 1 + TRY(tx.sql.value<std::int64_t>("SELECT max(hop) FROM mail WHERE chain_id = ? AND +to_id = ? AND read",
                                              chainId, agentId))
                   .value_or(0);
}

Result<MailReceipt> send(Transaction& tx, const SendMailParams& params, const Input* turn) {
    const auto sender = TRY(agents::find(tx, params.from));
    const auto recipient = TRY(findRecipient(tx, sender, params.to));
    TRY(checkMessage(params.text));
    TRY(checkRoomInInbox(tx, recipient));
    Letter letter{.id = newUuid(), .fromId = sender.id, .toId = recipient.id};
    if (turn != nullptr) {
        letter.sentFrom = turn->conversationId;
    }
    const auto answered = TRY(answeredBy(tx, letter, params.replyTo));
    if (answered.empty()) {
        letter.chainId = TRY(chainOfTurn(tx, turn));
    } else {
        letter.chainId = answered.front().chainId;
        letter.replyTo = answered.front().id;
    }
    letter.hop = std::max(TRY(nextHop(tx, sender.id, letter.chainId)), answered.empty() ? 1 : answered.front().hop + 1);
    auto receipt = TRY(post(tx, letter, toValidText(params.text)));
    if (receipt.status != MailStatus::Denied) {
        TRY(markAnswered(tx, answered, letter.id));

        TRY(answered.empty() && turn != nullptr ? followDelegation(tx, *turn, letter.chainId) : Status());
    }
    return receipt;
}

Result<MailReceipt> post(Transaction& tx, const Letter& letter, std::string_view text) {
    const auto room = TRY(roomFor(tx, letter));
    const auto ruling =
        TRY(crossings::decide(tx, letter.crossing(), room == Room::Free ? Recording::Always : Recording::Denials));
    const auto& attempt = ruling.attempt;
    if (ruling.isDenied()) {
        return MailReceipt{.to = attempt.target, .reasonCode = attempt.reasonCode, .reason = attempt.reason};
    }
    if (room == Room::Stopped) {
        return MailReceipt{.to = attempt.target, .reason = "The person has stopped this chain of mail."};
    }
    TRY(tx.sql.run("INSERT INTO mail (id, chain_id, hop, from_id, to_id, reply_to, closing_of, sent_from, state, "
                   "sent_at, open, settles_in, text) VALUES (?, ?, ?, ?, ?, ?, ?, ?, 'kept', ?, ?, ?, ?)",
                   letter.id, letter.chainId, letter.hop, letter.fromId, letter.toId, letter.replyTo, letter.closingOf,
                   letter.sentFrom, tx.now, !letter.replyTo, letter.chainId, text));
    if (room != Room::Free) {
        tx.publish(event::changed, {Resource::Attention});
        return MailReceipt{
            .status = MailStatus::Limited,
            .to = attempt.target,
            .messageId = letter.id,
            .reason = fmt::format(
                "This chain of mail has reached its limit of {}. The person has been asked to stop or extend it.",
                room == Room::OutOfHops ? "hops" : "messages")};
    }
    TRY(dispatch(tx, letter, ruling, text));
    return MailReceipt{ruling.permit ? MailStatus::Delivered : MailStatus::Held,
                       attempt.target,
                       letter.id,
                       attempt.approvalId,
                       attempt.reasonCode,
                       attempt.reason};
}

Status sendKept(Transaction& tx, const Letter& letter) {
    if (TRY(roomFor(tx, letter)) != Room::Free) {
        return {};
    }
    const auto ruling = TRY(crossings::decide(tx, letter.crossing()));
    if (ruling.isDenied()) {
        TRY(dropLetter(tx, letter));
        return reportLost(tx, letter, ruling.attempt.reason);
    }
    const auto text = TRY(textOf(tx, letter));
    return dispatch(tx, letter, ruling, text);
}

Status deliver(Transaction& tx, const Permit& permit, const Letter& letter, std::string_view text) {
    const auto conversationId = TRY(destinationOf(tx, letter));
    TRY(tx.sql.run(
        "UPDATE mail SET state = 'delivered', conversation_id = ?, text = ? WHERE id = ? AND from_id = ? AND to_id = ?",
        conversationId, text, letter.id, permit.sourceId(), permit.targetId()));
    TRY(inputs::enqueueWake(tx, permit, conversationId));
    return announceMail(tx, permit.targetId());
}

} // namespace bazilion::mail
