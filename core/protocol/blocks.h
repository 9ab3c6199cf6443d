#pragma once

#include "core/base/json.h"
#include "core/protocol/checkpoints.h"
#include "core/protocol/commands.h"
#include "core/protocol/files.h"
#include "core/protocol/mail.h"
#include "core/protocol/questions.h"

#include <nlohmann/json.hpp>

namespace bazilion {

enum class BlockKind { User, Text, Reasoning, Tool, Notice, Mail };
constexpr auto enumNames(BlockKind /*tag*/) {
    return spellings("user", "text", "reasoning", "tool", "notice", "mail");
}

/// `Pending` is a tool call that has not started, and `Waiting` one that waits for a person's decision.
enum class BlockState { Pending, Waiting, Running, Done, Failed, Interrupted };
constexpr auto enumNames(BlockState /*tag*/) {
    return spellings("pending", "waiting", "running", "done", "failed", "interrupted");
}

/// `Length`: the model hit its output limit. The next three say how a turn ended. `Held` and `Withheld` stand in for
/// all of a turn that the policy keeps from the user, and are `Running` while it runs. A held reply that is approved
/// becomes a text block with the same id. `Compaction` is `Running` while the model summarises. `Snapshot` is the
/// progress of a checkpoint that takes a while, and `Changes` what a turn changed.
enum class NoticeKind {
    Retry,
    Length,
    Failed,
    Cancelled,
    Interrupted,
    Held,
    Withheld,
    Compaction,
    Warning,
    Snapshot,
    Changes
};
constexpr auto enumNames(NoticeKind /*tag*/) {
    return spellings("retry", "length", "failed", "cancelled", "interrupted", "held", "withheld", "compaction",
                     "warning", "snapshot", "changes");
}

/// A mail in a chat: one that woke the Agent, or one that it sent.
struct MailActivity {
    MailStatus status = MailStatus::Delivered;
    std::string peer;
    std::optional<std::string> messageId;
    std::optional<std::string> approvalId;
    std::optional<std::string> text;

    static constexpr auto fields() {
        return std::tuple{
            field("status", &MailActivity::status, "When it was sent"),
            field("peer", &MailActivity::peer, "The name of the other end"),
            field("messageId", &MailActivity::messageId),
            field("approvalId", &MailActivity::approvalId),
            field("text", &MailActivity::text,
                  "Of a sent mail that was delivered at once. A received one's is the block's text"),
        };
    }
};

struct ToolActivity {
    std::string name;
    Json arguments = Json::object();
    std::optional<std::string> diff;
    std::optional<std::int64_t> linesAdded;
    std::optional<std::int64_t> linesRemoved;
    std::optional<std::int64_t> count;
    std::optional<std::int64_t> exitCode;
    std::optional<CommandRequest> request;

    static constexpr auto fields() {
        return std::tuple{
            field("name", &ToolActivity::name),
            defaulted("arguments", &ToolActivity::arguments,
                      "Long strings are cut at 16 KiB. A mail's text is left out"),
            field("diff", &ToolActivity::diff, "Of edit and write: unified hunks, with no file header"),
            field("linesAdded", &ToolActivity::linesAdded),
            field("linesRemoved", &ToolActivity::linesRemoved),
            field("count", &ToolActivity::count, "Lines read, matches, files or entries"),
            field("exitCode", &ToolActivity::exitCode),
            field("request", &ToolActivity::request, "While it waits for a decision"),
        };
    }
};

/// One row of a chat. Its id is the same while it streams, when it is finished, and after a restart.
struct ChatBlock {
    std::string id;
    BlockKind kind = BlockKind::Text;
    BlockState state = BlockState::Done;
    std::string text;
    Timestamp time;
    std::optional<std::int64_t> durationMs;
    std::optional<ToolActivity> tool;
    std::optional<NoticeKind> notice;
    std::optional<Timestamp> retryAt;
    std::optional<MailActivity> mail;
    std::optional<std::string> approvalId;
    std::vector<Attachment> attachments;
    std::int64_t imageCount = 0;
    std::vector<DeliveredFile> results;
    std::optional<Question> question;
    std::optional<Checkpoint> checkpoint;
    std::optional<bool> isSummary;

    static constexpr auto fields() {
        return std::tuple{
            field("id", &ChatBlock::id, "Of a user's message: the id of its input"),
            field("kind", &ChatBlock::kind),
            field("state", &ChatBlock::state),
            field("text", &ChatBlock::text,
                  "Markdown for text and reasoning; else plain. Of a tool, its output, or the end of it while it runs"),
            field("time", &ChatBlock::time),
            field("durationMs", &ChatBlock::durationMs, "Of reasoning and tools"),
            field("tool", &ChatBlock::tool),
            field("notice", &ChatBlock::notice),
            field("retryAt", &ChatBlock::retryAt, "Of a retry notice: when the next attempt starts"),
            field("mail", &ChatBlock::mail, "Of a mail block, and of a call of send_message that has its result"),
            field("approvalId", &ChatBlock::approvalId, "Of a reply that was held"),
            field("attachments", &ChatBlock::attachments, "Of a user's message"),
            field("imageCount", &ChatBlock::imageCount, "Of a user's message or a tool. chat.image has each"),
            field("results", &ChatBlock::results,
                  "Of a call of deliver_file; or of the block that stands for a held turn, as they are approved"),
            field("question", &ChatBlock::question,
                  "Of a call of ask_user, once the user may see it. The block is waiting while it does"),
            field("checkpoint", &ChatBlock::checkpoint, "Of a notice of changes"),
            field("isSummary", &ChatBlock::isSummary, "Of a compaction under Inspect: the text is the model's"),
        };
    }
};

inline ChatBlock noticeBlock(std::string id, Timestamp time, NoticeKind kind, std::string text) {
    return {.id = std::move(id), .kind = BlockKind::Notice, .text = std::move(text), .time = time, .notice = kind};
}

} // namespace bazilion
