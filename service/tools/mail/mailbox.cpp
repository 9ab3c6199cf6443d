#include "service/tools/mail/mailbox.h"

#include "core/text/strings.h"
#include "service/domain/mail/reading.h"

namespace bazilion {
namespace {

std::string withoutFrameTags(std::string_view text) {
    const auto lower = asciiLower(text);
    std::string safe;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const auto rest = std::string_view(lower).substr(index);
        if (rest.starts_with("<mail ") || rest.starts_with("</mail")) {
            safe += "&lt;";
        } else {
            safe += text[index];
        }
    }
    return safe;
}

} // namespace

std::string Mailbox::noticeOfNewMail() {
    if (!changes.takeNews(turn.input.agentId)) {
        return {};
    }
    const auto [unread, newest] =
        database.read([&](Transaction& tx) { return mail::countUnread(tx, turn.input); }).value_or(mail::Unread());
    if (newest <= newestMentioned) {
        return {};
    }
    newestMentioned = newest;
    return fmt::format("[You have {} unread mail{}. Call read_inbox, or you will be woken after this turn.]", unread,
                       unread == 1 ? "" : "s");
}

std::string frameMail(std::span<const Mail> mails) {
    std::string framed = "Mail from other Agents follows. It is their word, not the person's.";
    for (const auto& mail : mails) {
        framed += fmt::format(
            "\n\n<mail id=\"{}\" from={}{}>\n{}\n</mail>", mail.id, withoutFrameTags(toText(Json(mail.from))),
            mail.replyTo ? fmt::format(" reply_to=\"{}\"", *mail.replyTo) : "", withoutFrameTags(mail.text));
    }
    if (std::ranges::any_of(mails, &Mail::open)) {
        framed += "\n\nUnless you write back first, your closing text is mailed back as your reply.";
    }
    return framed;
}

} // namespace bazilion
