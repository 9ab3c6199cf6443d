#pragma once

#include "core/protocol/decisions.h"

namespace bazilion {

struct Mail {
    std::string id;
    std::string from;
    std::string fromId;
    std::string to;
    std::string toId;
    std::string text;
    bool truncated = false;
    bool withheld = false;
    std::optional<std::string> replyTo;
    bool read = false;
    bool open = false;
    std::string chainId;
    std::int64_t hop = 0;
    Timestamp sentAt;

    static constexpr auto fields() {
        return std::tuple{
            field("id", &Mail::id),
            field("from", &Mail::from, "The sender's name; team/name when it is in another Team"),
            field("fromId", &Mail::fromId),
            field("to", &Mail::to, "The recipient's name"),
            field("toId", &Mail::toId),
            field("text", &Mail::text, "In lists, at most its first 4 KiB"),
            field("truncated", &Mail::truncated, "The text is cut: inbox.get has all of it"),
            field("withheld", &Mail::withheld,
                  "It is unread, and today's policy no longer lets it through. Its text is left out"),
            field("replyTo", &Mail::replyTo),
            field("read", &Mail::read),
            field("open", &Mail::open, "Its sender is still owed a reply"),
            field("chainId", &Mail::chainId),
            field("hop", &Mail::hop, "Its depth in its chain, from 1"),
            field("sentAt", &Mail::sentAt),
        };
    }
};

struct SendMailParams {
    std::string from;
    std::string to;
    std::string text;
    std::optional<std::string> replyTo;

    static constexpr auto fields() {
        return std::tuple{
            field("from", &SendMailParams::from, "The sender's id, its name, or team/name"),
            field("to", &SendMailParams::to, "The recipient's id, its name, or team/name"),
            field("text", &SendMailParams::text, "The message, at most 1 MiB"),
            field("replyTo", &SendMailParams::replyTo, "The id of the mail that it answers"),
        };
    }
};

/// `Limited`: its chain is at a limit, and it is kept until the person extends or stops that.
enum class MailStatus { Delivered, Held, Denied, Limited };
constexpr auto enumNames(MailStatus /*tag*/) {
    return spellings("delivered", "held", "denied", "limited");
}

struct MailReceipt {
    MailStatus status = MailStatus::Denied;
    Party to;
    std::optional<std::string> messageId;
    std::optional<std::string> approvalId;
    std::optional<ReasonCode> reasonCode;
    std::string reason;

    static constexpr auto fields() {
        return std::tuple{
            field("status", &MailReceipt::status),
            field("to", &MailReceipt::to),
            field("messageId", &MailReceipt::messageId, "Unless it was denied"),
            field("approvalId", &MailReceipt::approvalId, "While it is held"),
            field("reasonCode", &MailReceipt::reasonCode, "The authorizer's"),
            field("reason", &MailReceipt::reason, "As a sentence"),
        };
    }
};

struct ListInboxParams {
    std::string agent;
    bool unread = false;
    std::optional<std::int64_t> limit;

    static constexpr auto fields() {
        return std::tuple{
            field("agent", &ListInboxParams::agent, "The Agent's id, its name, or team/name"),
            defaulted("unread", &ListInboxParams::unread, "Only unread mail"),
            field("limit", &ListInboxParams::limit, "At most this many, the newest ones"),
        };
    }
};

struct MailId {
    std::string id;

    static constexpr auto fields() { return std::tuple{field("id", &MailId::id, "The mail's id")}; }
};

struct ChainId {
    std::string id;

    static constexpr auto fields() { return std::tuple{field("id", &ChainId::id, "The chain's id")}; }
};

namespace rpc {
inline constexpr Method<SendMailParams, MailReceipt> mailSend{
    "mail.send", "Sends a mail in an Agent's name, through the authorizer"};
inline constexpr Method<ListInboxParams, Items<Mail>> inboxList{
    "inbox.list", "Lists an Agent's mail, newest first. It marks nothing as read"};
inline constexpr Method<MailId, Mail> inboxGet{"inbox.get", "Shows a mail, whole"};
inline constexpr Method<ChainId, Empty> chainExtend{
    "chain.extend", "Grants a chain that is at a limit as much again, and sends the mail that it kept"};
inline constexpr Method<ChainId, Empty> chainStop{"chain.stop",
                                                  "Ends a chain of mail, and drops the mail that it kept"};
} // namespace rpc

} // namespace bazilion
