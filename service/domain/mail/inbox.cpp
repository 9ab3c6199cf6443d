#include "service/domain/mail/inbox.h"

#include "core/text/strings.h"
#include "service/domain/limits.h"
#include "service/domain/teams/agents.h"

namespace bazilion::mail {
namespace {

Result<Mail> asThePersonSeesIt(Transaction& tx, const Letter& letter) {
    const auto ruling = TRY(crossings::decide(tx, letter.crossing(), Recording::Never));
    auto mail = headOf(letter, ruling.attempt.source, ruling.attempt.target);
    mail.withheld = !letter.read && !ruling.permit;
    if (!mail.withheld) {
        mail.text = TRY(textOf(tx, letter));
    }
    return mail;
}

} // namespace

Mail headOf(const Letter& letter, const Party& from, const Party& to) {
    return {.id = letter.id,
            .from = policy::addressOf(from, to.teamId),
            .fromId = letter.fromId,
            .to = to.name,
            .toId = letter.toId,
            .replyTo = letter.replyTo,
            .read = letter.read,
            .open = letter.open,
            .chainId = letter.chainId,
            .hop = letter.hop,
            .sentAt = letter.sentAt};
}

Result<std::vector<Mail>> listInbox(Transaction& tx, const ListInboxParams& params) {
    const auto agent = TRY(agents::find(tx, params.agent));
    const auto limit = TRY(rowLimit(params.limit));
    // Each half comes from the index in order, so a short page of a large inbox is cheap.
    const auto letters = TRY(lettersWhere(tx, R"(position IN (
            SELECT position FROM mail WHERE to_id = ? AND state = 'delivered' AND read = 0
            UNION ALL SELECT * FROM (
                SELECT position FROM mail WHERE to_id = ? AND state = 'delivered' AND read = 1 ORDER BY position DESC LIMIT ?))
        ORDER BY position DESC LIMIT ?)",
                                          agent.id, agent.id, params.unread ? 0 : limit, limit));
    std::vector<Mail> mails;
    mails.reserve(letters.size());
    for (const auto& letter : letters) {
        auto mail = TRY(asThePersonSeesIt(tx, letter));
        mail.truncated = cutToPreview(mail.text);
        mails.push_back(std::move(mail));
    }
    return mails;
}

Result<Mail> getMail(Transaction& tx, const MailId& params) {
    const auto letter = TRY(findLetter(tx, params.id));
    if (!letter || letter->state != LetterState::Delivered) {
        return fail(ErrorCode::NotFound, "No inbox has a mail \"{}\". See an Agent's with: bazilion inbox list AGENT",
                    headline(params.id, 80));
    }
    return asThePersonSeesIt(tx, *letter);
}

} // namespace bazilion::mail
