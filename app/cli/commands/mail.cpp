#include "core/protocol/mail.h"

#include "app/cli/commands/commands.h"
#include "app/cli/terminal/input.h"
#include "app/cli/views/attention.h"
#include "core/text/strings.h"

namespace bazilion::cli {
namespace {

constexpr std::string_view withheldMailNote = "(withheld: the policy no longer lets it through)";

void printReceipt(const MailReceipt& receipt) {
    switch (receipt.status) {
    case MailStatus::Delivered:
        out().line(fmt::format("Delivered to {} as {}.", receipt.to.name, receipt.messageId.value_or("")));
        break;
    case MailStatus::Held:
        out()
            .line(fmt::format("Held. {}", receipt.reason))
            .line(howToDecide(receipt.approvalId.value_or(""), Place::Shell));
        break;
    case MailStatus::Limited:
        out().line(fmt::format("Kept. {}", receipt.reason)).line("See its chain with: bazilion attention list");
        break;
    case MailStatus::Denied: err().write("denied: ", Style::Bad).line(receipt.reason); break;
    }
}

/// The policy's spelling of an Agent is understood too.
std::string withoutEndpointPrefix(const std::string& agent) {
    constexpr std::string_view prefix = "agent:";
    return agent.starts_with(prefix) ? agent.substr(prefix.size()) : agent;
}

Result<Exit> sendMail(Session& session, const SendMailParams& options) {
    const auto text = options.text == "-" ? TRY(readText("-", maxMessageBytes)) : options.text;
    const auto receipt = TRY(session.call(rpc::mailSend, {withoutEndpointPrefix(options.from),
                                                          withoutEndpointPrefix(options.to), text, options.replyTo}));
    session.report(receipt, printReceipt);
    if (receipt.status == MailStatus::Delivered) {
        mentionPause(session, receipt.to.node.id.value_or(options.to));
    }
    return receipt.status == MailStatus::Denied ? Exit::Denied : Exit::Done;
}

Cell mailStateCell(const Mail& mail) {
    return {fmt::format("{}{}", mail.read ? "read" : "unread", mail.open ? ", unanswered" : ""),
            mail.read ? Style::Plain : Style::Bold};
}

void printInbox(const Items<Mail>& inbox) {
    Table table({"ID", "SENT", "FROM", "STATE", "TEXT"});
    for (const auto& mail : inbox.items) {
        table.add({mail.id, localTime(mail.sentAt), mail.from, mailStateCell(mail),
                   mail.withheld ? Cell(withheldMailNote, Style::Warning) : Cell(headline(mail.text, 60))});
    }
    table.print("No mail.");
}

void printMail(const Mail& mail) {
    Table table;
    table.add({"Id", mail.id})
        .add({"From", mail.from})
        .add({"To", mail.to})
        .add({"Sent", localTime(mail.sentAt)})
        .add({"State", mailStateCell(mail)})
        .add({"Chain", fmt::format("{}, hop {}", mail.chainId, mail.hop)});
    if (mail.replyTo) {
        table.add({"Answers", *mail.replyTo});
    }
    table.print();
    out().line().write(mail.withheld ? withheldMailNote : mail.text).endLine();
}

} // namespace

Command sendCommand() {
    return command("send", "Sends a mail from one Agent to another, if the policy allows it", sendMail)
        .positional({"from", "to", "text"})
        .taking("from", Value::Agent)
        .taking("to", Value::Agent)
        .taking("text", Value::Text, "The message, at most 1 MiB; - is standard input");
}

Command inboxCommands() {
    return {.name = "inbox",
            .summary = "Reads the mail that an Agent has got",
            .commands = {
                calling("list", rpc::inboxList, printInbox, rpc::inboxGet.name).positional({"agent"}),
                calling("show", rpc::inboxGet, printMail).positional({"id"}),
            }};
}

Command chainCommands() {
    return {
        .name = "chain",
        .summary = "Decides on a chain of mail that has reached a limit",
        .commands = {
            calling("extend", rpc::chainExtend, "The chain {} goes on.").positional({"id"}).taking("id", Value::Chain),
            calling("stop", rpc::chainStop, "Stopped the chain {}.")
                .positional({"id"})
                .taking("id", Value::Chain)
                .asking("Stop the chain {}, and drop the mail that it kept?"),
        }};
}

} // namespace bazilion::cli
