#include "app/cli/chat/printer.h"

#include "app/cli/terminal/console.h"
#include "app/cli/terminal/printable.h"
#include "app/cli/views/changes.h"
#include "app/cli/views/excerpts.h"
#include "app/cli/views/files.h"
#include "app/cli/views/graphs.h"
#include "app/cli/views/questions.h"
#include "core/text/strings.h"

namespace bazilion::cli {
namespace {

bool isOver(BlockState state) {
    return state != BlockState::Pending && state != BlockState::Waiting && state != BlockState::Running;
}

std::string subjectOf(const ToolActivity& tool) {
    for (const auto* name : {"command", "pattern", "path", "to", "key", "query", "name"}) {
        if (const auto& value = stringAt(tool.arguments, name); !value.empty()) {
            return headline(value, 160);
        }
    }
    return tool.arguments.empty() || tool.name == "ask_user" ? "" : headline(toText(tool.arguments), 160);
}

std::string outcomeOf(const ChatBlock& block) {
    const auto& tool = *block.tool;
    std::string text(nameOf(block.state));
    if (tool.exitCode.value_or(0) != 0) {
        text += fmt::format(", exit code {}", *tool.exitCode);
    }
    if (tool.linesAdded || tool.linesRemoved) {
        text += fmt::format(", +{} -{}", tool.linesAdded.value_or(0), tool.linesRemoved.value_or(0));
    } else if (tool.count) {
        text +=
            fmt::format(", {} {}{}", *tool.count, tool.name == "read" ? "line" : "result", *tool.count == 1 ? "" : "s");
    }
    if (block.imageCount > 0) {
        text += fmt::format(", {} in block {}", counted(static_cast<std::size_t>(block.imageCount), "image"), block.id);
    }
    if (block.durationMs.value_or(0) >= 100) {
        text += fmt::format(", {:.1f} s", static_cast<double>(*block.durationMs) / 1000);
    }
    return text;
}

} // namespace

void ChatPrinter::show(const ChatBlock& block) {
    auto& progress = m_blocks[block.id];
    if (progress.kind == BlockKind::Notice && block.kind == BlockKind::Text) {
        // A held reply that has been approved.
        progress = {};
    }
    progress.kind = block.kind;
    if (block.kind == BlockKind::Text || block.kind == BlockKind::Reasoning) {
        stream(block.id, progress,
               std::string_view(block.text).substr(std::min(progress.textBytes, block.text.size())));
    } else if (block.tool) {
        showTool(block, progress);
    } else if (block.notice == NoticeKind::Held || block.notice == NoticeKind::Withheld) {
        showKeptReply(block, progress);
    } else if (!std::exchange(progress.finished, true)) {
        moveTo(block.id);
        if (block.kind == BlockKind::User) {
            out().indented("> ", block.text, Style::Bold);
            describeAttachments(block.attachments, out());
        } else if (block.kind == BlockKind::Mail) {
            out().line(block.mail ? fmt::format("Mail from {}:", block.mail->peer) : "Mail:", Style::Accent);
            out().indented("| ", block.text);
        } else if (block.checkpoint) {
            describeTurnChanges(*block.checkpoint, err());
        } else {
            showNotice(block);
        }
    }
    if (block.question) {
        showQuestion(block, progress);
    }
    for (const auto& file : block.results) {
        if (m_results.insert(file.id).second) {
            pause();
            describeDelivery(file, err());
        }
    }
}

void ChatPrinter::showHeldQuestions(const std::vector<std::string>& approvalIds) {
    for (const auto& id : approvalIds) {
        pause();
        err().line(outcomeOfQuestion({.state = QuestionState::Held, .approvalId = id}), Style::Warning);
    }
}

void ChatPrinter::append(const BlockDelta& delta) {
    const auto found = m_blocks.find(delta.blockId);
    if (found != m_blocks.end() && found->second.kind != BlockKind::Tool) {
        stream(delta.blockId, found->second, delta.text);
    }
}

void ChatPrinter::takeBack(const std::string& blockId) {
    const auto block = m_blocks.extract(blockId);
    if (block && block.mapped().kind == BlockKind::Text && block.mapped().announced) {
        pause();
        err().line("That part of the reply broke off and does not count.", Style::Warning);
    }
}

void ChatPrinter::endTurn(const TurnEnd& end) {
    pause();
    if (!std::exchange(m_endExplained, false) && end.outcome != TurnOutcome::Completed) {
        err().line(end.error.value_or(fmt::format("The turn ended: {}.", nameOf(end.outcome))), Style::Bad);
    }
}

void ChatPrinter::skip(const std::string& blockId) {
    m_blocks[blockId].finished = true;
    m_endExplained = false;
}

void ChatPrinter::pause() {
    moveTo({});
}

void ChatPrinter::moveTo(const std::string& blockId) {
    if (m_current != blockId) {
        out().endLine();
        err().endLine();
        m_current = blockId;
    }
}

void ChatPrinter::stream(const std::string& blockId, Progress& progress, std::string_view text) {
    progress.textBytes += text.size();
    // Models often put blank lines after their reasoning and before a tool call.
    if (!progress.announced) {
        text.remove_prefix(std::min(text.find_first_not_of("\r\n"), text.size()));
    }
    const bool isReply = progress.kind == BlockKind::Text;
    if (text.empty() || (!isReply && !err().isTerminal())) {
        return;
    }
    progress.announced = true;
    moveTo(blockId);
    if (isReply) {
        out().write(text);
    } else {
        err().write(text, Style::Dim);
    }
}

void ChatPrinter::showTool(const ChatBlock& block, Progress& progress) {
    const bool ends = isOver(block.state);
    if (block.question || (block.tool->name == "ask_user" && !ends)) {
        return;
    }
    if (progress.finished || block.state == BlockState::Pending || (progress.announced && !ends)) {
        return;
    }
    if (m_current != block.id) {
        moveTo(block.id);
        err().write(fmt::format("• {} ", block.tool->name), Style::Accent).write(subjectOf(*block.tool));
    }
    progress.announced = true;
    progress.finished = ends;
    if (!ends) {
        return;
    }
    if (block.mail) {
        showSentMail(block);
        return;
    }
    const bool done = block.state == BlockState::Done;
    err().line(fmt::format("  ({})", outcomeOf(block)), done ? Style::Dim : Style::Bad);
    if (block.tool->diff) {
        printDiffStart(*block.tool->diff, err());
    } else if (!done || block.tool->name == "bash") {
        printTextEnd(block.text, err());
    }
}

/// An open one is left to whoever asks it.
void ChatPrinter::showQuestion(const ChatBlock& block, Progress& progress) {
    const auto& question = *block.question;
    const auto before = std::exchange(progress.question, question.state);
    if (before == question.state || question.state == QuestionState::Open) {
        return;
    }
    pause();
    if (!before) {
        describePrompt(question, err());
    }
    const bool isHeld = question.state == QuestionState::Held || question.state == QuestionState::AnswerHeld;
    err().line(outcomeOfQuestion(question), isHeld ? Style::Warning : Style::Dim);
}

void ChatPrinter::showSentMail(const ChatBlock& block) const {
    const auto& mail = *block.mail;
    const auto unlessDelivered = mail.status == MailStatus::Denied ? Style::Bad : Style::Warning;
    err().line(fmt::format("  ({})", nameOf(mail.status)),
               mail.status == MailStatus::Delivered ? Style::Dim : unlessDelivered);
    if (mail.status == MailStatus::Delivered) {
        printTextStart(mail.text.value_or(""), err());
    } else if (mail.approvalId) {
        err().indented("    ", howToDecide(*mail.approvalId, m_place), Style::Warning);
    } else {
        printTextEnd(block.text, err());
    }
}

/// It is told while the turn runs, which would else look stuck, and again only if it ends otherwise.
void ChatPrinter::showKeptReply(const ChatBlock& block, Progress& progress) {
    if (std::exchange(progress.finished, isOver(block.state))) {
        return;
    }
    moveTo(block.id);
    const bool held = block.notice == NoticeKind::Held;
    if (std::exchange(progress.noticeText, block.text) != block.text) {
        err()
            .write(held ? "The reply is held. " : "The turn is withheld from the chat. ", Style::Warning)
            .line(block.text, Style::Warning);
    }
    if (held && block.approvalId) {
        err().line(howToDecide(*block.approvalId, m_place), Style::Warning);
    }
}

void ChatPrinter::showNotice(const ChatBlock& block) {
    const auto kind = block.notice.value_or(NoticeKind::Length);
    m_endExplained = kind == NoticeKind::Failed || kind == NoticeKind::Cancelled || kind == NoticeKind::Interrupted;
    err().write(block.text.empty() ? fmt::format("The turn was {}.", nameOf(kind)) : block.text,
                kind == NoticeKind::Failed ? Style::Bad : Style::Warning);
    if (block.retryAt) {
        const auto wait = std::chrono::round<std::chrono::seconds>(*block.retryAt - systemNow()).count();
        err().write(fmt::format(" Trying again in {} s.", std::max<std::int64_t>(wait, 0)), Style::Warning);
    }
    err().endLine();
}

void describeRequest(const CommandRequest& request) {
    err().line(fmt::format("This command would run {}, in {}:", placeOf(request.sandbox), request.directory),
               Style::Warning);
    err().indented("    ", unambiguous(request.command), Style::Bold);
    if (!request.excerpt.empty() && request.excerpt != request.command) {
        err().line("Because of:", Style::Warning).indented("    ", unambiguous(request.excerpt), Style::Bold);
    }
    err().line(request.reason, Style::Warning);
}

std::string placeOf(SandboxKind sandbox) {
    return sandbox == SandboxKind::Off ? "on this computer" : fmt::format("in the {} sandbox", nameOf(sandbox));
}

} // namespace bazilion::cli
