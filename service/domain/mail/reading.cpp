#include "service/domain/mail/reading.h"

#include "core/text/strings.h"
#include "service/domain/inputs/inputs.h"
#include "service/domain/mail/chains.h"
#include "service/domain/mail/handoffs.h"
#include "service/domain/mail/inbox.h"
#include "service/domain/policy/attempts.h"

#include <set>

namespace bazilion::mail {
namespace {

constexpr std::size_t framingBytes = 400;
/// Mending invalid text can make a message three times as long.
constexpr std::size_t maxWakeBytes = 4 * maxMessageBytes;
constexpr auto unreadOf = "to_id = ? AND state = 'delivered' AND read = 0 ";
/// Team work cannot report to the person and a trigger need not, so both leave the mail of the person's chats to the
/// turns that it wakes there.
constexpr auto readableIn = R"(AND (
    conversation_id = ? OR (SELECT team_work FROM conversations WHERE id = conversation_id)
    OR (SELECT NOT team_work AND trigger_id IS NULL FROM conversations WHERE id = ?)) )";

/// The second look at an unread mail. One that is now denied is blocked, with one record, and can be read again when
/// the edge is back. One that now needs an approval that it never had is held, or in a stopped chain stays blocked,
/// as approving it would wake its recipient.
Result<std::optional<Permit>> screen(Transaction& tx, const Letter& letter) {
    auto ruling = TRY(crossings::decide(tx, letter.crossing(), Recording::Never));
    if (ruling.permit || (letter.blocked && (ruling.isDenied() || TRY(roomFor(tx, letter)) == Room::Stopped))) {
        return std::move(ruling.permit);
    }
    TRY(attempts::record(tx, ruling.attempt));
    if (ruling.isDenied()) {
        TRY(tx.sql.run("UPDATE mail SET blocked = 1 WHERE id = ?", letter.id));
        TRY(reportLost(tx, letter, ruling.attempt.reason));
    } else {
        TRY(holdLetter(tx, letter, ruling.attempt));
    }
    TRY(announceMail(tx, letter.toId));
    return std::nullopt;
}

Result<Mail> handOver(Transaction& tx, const Permit& permit, const Letter& letter, const Input& turn) {
    TRY(tx.sql.run("UPDATE mail SET read = 1, read_by = ?, blocked = 0 WHERE id = ? AND to_id = ? AND read = 0",
                   turn.id, letter.id, permit.targetId()));
    // A reply is closed as a rule, so that says nothing. One that was blocked and then held has an approval.
    const bool mayHaveBeenGivenUp = letter.blocked || (letter.replyTo ? letter.approvalId.has_value() : !letter.open);
    if (!letter.read && mayHaveBeenGivenUp) {
        TRY(takeUpAgain(tx, letter));
    }
    auto mail = headOf(letter, permit.attempt().source, permit.attempt().target);
    mail.text = TRY(textOf(tx, letter));
    return mail;
}

Result<Reading> take(Transaction& tx, const Input& turn, std::span<const Letter> letters, std::size_t maxBytes) {
    Reading reading;
    for (const auto& letter : letters) {
        const auto permit = letter.read ? TRY(crossings::decide(tx, letter.crossing(), Recording::Never)).permit
                                        : TRY(screen(tx, letter));
        if (permit && letter.bytes + framingBytes > maxBytes) {
            reading.leftUnread += letter.read ? 0 : 1;
        } else if (permit) {
            maxBytes -= letter.bytes + framingBytes;
            reading.mails.push_back(TRY(handOver(tx, *permit, letter, turn)));
        }
    }
    TRY(letters.empty() ? Status() : syncWakes(tx, turn.agentId));
    if (!reading.mails.empty()) {
        TRY(announceMail(tx, turn.agentId));
    }
    return reading;
}

/// A reply is owed no answer, unless its sender waits for one while the recipient can still give it.
Result<bool> openForAnswer(Transaction& tx, const Letter& letter) {
    TRY(tx.sql.run(R"(
        UPDATE mail SET open = 1 WHERE id = ? AND reply_to IS NOT NULL AND answer_id IS NULL AND state <> 'dropped'
        AND NOT blocked AND (NOT read OR (SELECT state FROM inputs WHERE id = read_by) = 'started'))",
                   letter.id));
    return TRY(tx.sql.value<bool>("SELECT open FROM mail WHERE id = ?", letter.id)).value_or(false);
}

} // namespace

Result<Reading> takeForWake(Transaction& tx, const Input& turn) {
    const auto letters = TRY(lettersWhere(tx, fmt::format("{}AND conversation_id = ? ORDER BY position", unreadOf),
                                          turn.agentId, turn.conversationId));
    auto reading = TRY(take(tx, turn, letters, maxWakeBytes));
    TRY(reading.mails.empty() ? Status() : inputs::nameTask(tx, turn.id, reading.mails.front().text));
    return reading;
}

Result<Reading> takeUnread(Transaction& tx, const Input& turn, std::size_t maxBytes, bool includeRead) {
    constexpr int maxRead = 20;
    auto letters = TRY(lettersWhere(tx, fmt::format("{}{}ORDER BY position", unreadOf, readableIn), turn.agentId,
                                    turn.conversationId, turn.conversationId));
    const auto read =
        TRY(lettersWhere(tx, "to_id = ? AND state = 'delivered' AND read = 1 ORDER BY position DESC LIMIT ?",
                         turn.agentId, includeRead ? maxRead : 0));
    letters.insert(letters.end(), read.begin(), read.end());
    auto reading = TRY(take(tx, turn, letters, maxBytes));
    std::ranges::stable_sort(reading.mails, {}, &Mail::sentAt);
    return reading;
}

Result<Unread> countUnread(Transaction& tx, const Input& turn) {
    Unread unread;
    TRY(tx.sql.rows(
            fmt::format("SELECT count(*), max(position) FROM mail WHERE {}{}AND NOT blocked", unreadOf, readableIn),
            turn.agentId, turn.conversationId, turn.conversationId))
        .at(0)
        .into(unread.count, unread.newest);
    return unread;
}

Result<AwaitedReply> takeReply(Transaction& tx, const Input& turn, const std::string& messageId, std::size_t maxBytes) {
    const auto sent = TRY(findLetter(tx, messageId));
    if (!sent || sent->fromId != turn.agentId) {
        return fail(
            ErrorCode::NotFound,
            "You have sent no mail \"{}\", or its recipient has been deleted. Give an id that send_message returned.",
            headline(messageId, 80));
    }
    // A mail that is open again has had an answer that no longer counts.
    const auto replies =
        TRY(lettersWhere(tx,
                         "(id = ? OR (chain_id = ? AND reply_to = ?)) AND +state = 'delivered' AND NOT (read AND ?) "
                         "ORDER BY read, position LIMIT 1",
                         sent->answerId, sent->chainId, sent->id, sent->open));
    AwaitedReply awaited;
    const bool isRepeat = !replies.empty() && replies.front().read;
    awaited.reply = TRY(take(tx, turn, replies, isRepeat ? maxWakeBytes : maxBytes));
    if (awaited.reply.mails.empty() && awaited.reply.leftUnread == 0) {
        if (TRY(openForAnswer(tx, *sent))) {
            awaited.awaitedAgent = sent->toId;
        }
        awaited.mayStillCome = awaited.awaitedAgent || TRY(answerIsOnItsWay(tx, *sent));
    }
    return awaited;
}

Status putBackUnseen(Transaction& tx, const Input& turn, std::span<const std::string> seen) {
    for (const auto& id : TRY(tx.sql.column("SELECT id FROM mail WHERE read_by = ?", turn.id))) {
        if (std::ranges::find(seen, id) == seen.end()) {
            TRY(tx.sql.run("UPDATE mail SET read = 0, read_by = NULL WHERE id = ?", id));
            TRY(announceMail(tx, turn.agentId));
        }
    }
    return {};
}

Status readAgain(Transaction& tx, const Input& turn) {
    TRY(tx.sql.run(R"(
        UPDATE mail SET open = 1, answer_id = NULL
        WHERE to_id = ? AND (SELECT closing_of FROM mail answer WHERE answer.id = mail.answer_id) = ?)",
                   turn.agentId, turn.id));
    TRY(putBackUnseen(tx, turn, {}));
    return syncWakes(tx, turn.agentId);
}

Status discard(Transaction& tx, const Input& wake) {
    // One that was carrying on after an interruption has its mail already.
    auto letters = TRY(lettersWhere(tx, "read_by = ?", wake.id));
    if (letters.empty()) {
        letters = TRY(lettersWhere(tx, fmt::format("{}AND conversation_id = ? AND NOT blocked", unreadOf), wake.agentId,
                                   wake.conversationId));
    }
    for (const auto& letter : letters) {
        TRY(tx.sql.run("UPDATE mail SET read = 1, open = 0 WHERE id = ?", letter.id));
    }
    for (const auto& letter : letters) {
        TRY(giveUpOn(tx, letter, "The person discarded that mail."));
        TRY(announceMail(tx, letter.fromId));
    }
    return announceMail(tx, wake.agentId);
}

Status syncWakes(Transaction& tx, const std::string& agentId) {
    const auto unread = TRY(lettersWhere(tx, fmt::format("{}AND NOT blocked ORDER BY position", unreadOf), agentId));
    std::set<std::string> woken;
    for (const auto& wake : TRY(inputs::wakesOf(tx, agentId))) {
        const bool hasMail = std::ranges::find(unread, wake.conversationId, &Letter::conversationId) != unread.end();
        if (!hasMail || !woken.insert(wake.conversationId).second) {
            TRY(inputs::move(tx, wake.id, InputState::Removed));
        }
    }
    for (const auto& letter : unread) {
        if (woken.contains(letter.conversationId)) {
            continue;
        }
        if (const auto permit = TRY(screen(tx, letter))) {
            TRY(inputs::enqueueWake(tx, *permit, letter.conversationId));
            woken.insert(letter.conversationId);
        }
    }
    return {};
}

} // namespace bazilion::mail
