#include "service/tools/mail/mail_tools.h"

#include "core/text/strings.h"
#include "core/text/utf8.h"
#include "service/domain/approvals/approvals.h"
#include "service/domain/inputs/turn_wait.h"
#include "service/domain/mail/reading.h"
#include "service/domain/mail/sending.h"
#include "service/domain/teams/agents.h"
#include "service/tools/mail/mailbox.h"

namespace bazilion::mail_tools {
namespace {

/// Leaves room for the frame's escapes, since the gate would cut what goes over.
constexpr std::size_t maxMailBytesInResult = maxOutputBytes * 6 / 10;
constexpr Milliseconds defaultReplyWait = std::chrono::minutes(5);
constexpr Milliseconds longestReplyWait = std::chrono::hours(1);

struct SendArguments {
    std::string to;
    std::string text;
    std::optional<std::string> replyTo;

    static constexpr auto fields() {
        return std::tuple{field("to", &SendArguments::to, "A name or an id"), field("text", &SendArguments::text),
                          field("reply_to", &SendArguments::replyTo, "The id of the mail that it answers")};
    }
};

struct InboxArguments {
    bool includeRead = false;

    static constexpr auto fields() { return std::tuple{defaulted("include_read", &InboxArguments::includeRead)}; }
};

struct WaitArguments {
    std::string messageId;
    std::optional<std::int64_t> timeoutMs;

    static constexpr auto fields() {
        return std::tuple{field("message_id", &WaitArguments::messageId),
                          field("timeout_ms", &WaitArguments::timeoutMs, "300000 by default")};
    }
};

struct StatusArguments {
    std::string approvalId;

    static constexpr auto fields() { return std::tuple{field("approval_id", &StatusArguments::approvalId)}; }
};

std::string sentenceFor(const MailReceipt& receipt, const std::string& address) {
    const auto id = receipt.messageId.value_or("");
    switch (receipt.status) {
    case MailStatus::Delivered: return fmt::format("delivered to {}. message_id: {}", address, id);
    case MailStatus::Held:
        return fmt::format("held: {} Do not send it again. message_id: {} approval_id: {}", receipt.reason, id,
                           receipt.approvalId.value_or(""));
    case MailStatus::Limited: return fmt::format("Not sent. {} Send no more mail; end your turn.", receipt.reason);
    case MailStatus::Denied: break;
    }
    return fmt::format("denied ({}): {}", receipt.reasonCode ? nameOf(*receipt.reasonCode) : "chain_stopped",
                       receipt.reason);
}

Result<ToolOutcome> runSend(const SendArguments& arguments, ToolContext& context) {
    constexpr std::size_t maxShownBytes = 16 * 1024;
    const auto& input = context.turn.input;
    MailActivity activity;
    const auto receipt = TRY(context.database.write([&](Transaction& tx) -> Result<MailReceipt> {
        auto sent = TRY(mail::send(tx, {input.agentId, arguments.to, arguments.text, arguments.replyTo}, &input));
        const auto team = TRY(agents::find(tx, input.agentId)).teamId;
        activity = {sent.status, policy::addressOf(sent.to, team), sent.messageId, sent.approvalId};
        return sent;
    }));
    if (receipt.status == MailStatus::Delivered) {
        activity.text = utf8Prefix(arguments.text, maxShownBytes);
    }
    return ToolOutcome{.text = sentenceFor(receipt, activity.peer),
                       .isError = receipt.status == MailStatus::Denied || receipt.status == MailStatus::Limited,
                       .details = {{sentDetail, toJson(activity)}}};
}

ToolOutcome outcomeOfReading(const mail::Reading& reading) {
    ToolOutcome outcome{.text = reading.mails.empty() ? "" : frameMail(reading.mails) + '\n'};
    for (const auto& mail : reading.mails) {
        outcome.details[readDetail].push_back(mail.id);
    }
    if (reading.leftUnread > 0) {
        outcome.text += fmt::format("[{} more did not fit here. End your turn, and you will be woken with the rest.]",
                                    reading.leftUnread);
    } else if (reading.mails.empty()) {
        outcome.text = "No unread mail.";
    }
    return outcome;
}

Result<ToolOutcome> runReadInbox(const InboxArguments& arguments, ToolContext& context) {
    return outcomeOfReading(TRY(context.database.write([&](Transaction& tx) {
        return mail::takeUnread(tx, context.turn.input, maxMailBytesInResult, arguments.includeRead);
    })));
}

Result<ToolOutcome> runWait(const WaitArguments& arguments, ToolContext& context) {
    auto& box = context.mailbox;
    const auto patience = std::clamp(Milliseconds(arguments.timeoutMs.value_or(defaultReplyWait.count())),
                                     Milliseconds(0), longestReplyWait);
    const auto deadline = box.clock.now() + patience;
    const TurnWait wait(context.database, context.turn, WaitsFor::Reply);
    while (!context.stop.stop_requested()) {
        MailSignals::Watch watch(box.changes, box.turn.input.agentId);
        const auto awaited = TRY(box.database.write([&](Transaction& tx) {
            return mail::takeReply(tx, box.turn.input, arguments.messageId, maxMailBytesInResult);
        }));
        if (!awaited.reply.mails.empty() || awaited.reply.leftUnread > 0) {
            return outcomeOfReading(awaited.reply);
        }
        if (!awaited.mayStillCome) {
            return fail(ErrorCode::Unavailable,
                        "No reply will come: that mail or its answer was stopped, or none is owed. Go on without it.");
        }
        if (box.clock.now() >= deadline) {
            return ToolOutcome{.text = "Timed out with no reply yet. You may end your turn: the reply will wake you."};
        }
        if (awaited.awaitedAgent) {
            watch.waitOn(*awaited.awaitedAgent);
        }
        const std::stop_callback onStop(context.stop, [&] { watch.fired().request_stop(); });
        box.clock.sleepUntil(deadline, watch.fired().get_token());
        if (watch.isDeadlocked()) {
            return fail(
                ErrorCode::Conflict,
                "Deadlock: you and the recipient are waiting on each other. Call read_inbox, and answer first.");
        }
    }
    return fail(ErrorCode::Cancelled, "The wait was interrupted.");
}

Result<ToolOutcome> runApprovalStatus(const StatusArguments& arguments, ToolContext& context) {
    const auto approval =
        context.database.read([&](Transaction& tx) { return approvals::get(tx, arguments.approvalId); });
    if (!approval && approval.error().code != ErrorCode::NotFound) {
        return std::unexpected(approval.error());
    }
    if (!approval || approval->source.node.id != context.turn.input.agentId) {
        return fail(ErrorCode::NotFound, "You have no approval \"{}\". Give an approval_id that a tool returned.",
                    headline(arguments.approvalId, 80));
    }
    return ToolOutcome{
        .text = std::string(trimmed(fmt::format("{}. {}", nameOf(approval->status), approval->history.back().note)))};
}

} // namespace

Tool sendMessage() {
    return makeTool(std::string(sendName),
                    "Mail another Agent. It wakes and works on it; its reply wakes you, so you may end your turn.",
                    runSend);
}

Tool readInbox() {
    return makeTool("read_inbox", "Read your unread mail.", runReadInbox);
}

Tool waitForReply() {
    return makeTool("wait_for_reply", "Wait in this turn for the reply to a mail that you sent.", runWait);
}

Tool approvalStatus() {
    return makeTool("approval_status", "The state of a mail of yours that is held for the person's approval.",
                    runApprovalStatus);
}

} // namespace bazilion::mail_tools
