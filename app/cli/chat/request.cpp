#include "app/cli/chat/request.h"

#include "app/cli/chat/printer.h"
#include "app/cli/chat/question.h"
#include "app/cli/terminal/line_editor.h"
#include "app/cli/views/questions.h"
#include "core/text/strings.h"

#include <termios.h>
#include <unistd.h>

namespace bazilion::cli {
namespace {

std::optional<CommandDecision> decisionFrom(std::string_view typed) {
    const auto answer = asciiLower(trimmed(typed));
    if (answer == "y" || answer == "yes") {
        return CommandDecision::Once;
    }
    if (answer == "t") {
        return CommandDecision::Turn;
    }
    if (answer.empty() || answer == "n" || answer == "no") {
        return CommandDecision::Deny;
    }
    return enumFromName<CommandDecision>(answer);
}

Result<bool> askForDecision(Session& session, ChatFeed& feed, const std::string& blockId,
                            const CommandRequest& request) {
    const auto settled = [&] { return feed.endsWait(blockId); };
    LineEditor editor;
    std::optional<CommandDecision> decision;
    // What was typed before the question showed is no answer to it.
    ::tcflush(STDIN_FILENO, TCIFLUSH);
    while (!decision && !settled()) {
        const auto line = editor.read("Run it? y = once, t = for the rest of the turn, n = no [n]: ",
                                      {session.client.descriptor(), settled});
        if (line.outcome == LineEditor::Outcome::Interrupted) {
            return false;
        }
        if (line.outcome != LineEditor::Outcome::Abandoned) {
            decision = decisionFrom(line.text);
        }
    }
    if (decision) {
        const auto sent = session.call(rpc::commandDecide, {request.id, *decision});
        if (sent) {
            return true;
        }
        if (sent.error().code != ErrorCode::Conflict && sent.error().code != ErrorCode::NotFound) {
            return std::unexpected(sent.error());
        }
    }
    err().line("The command no longer waits for your answer.", Style::Dim);
    return true;
}

Result<bool> askForAnswer(Session& session, ChatFeed& feed, const std::string& blockId, const Question& question) {
    while (true) {
        const auto answer = readAnswer(question, {session.client.descriptor(), [&] { return feed.endsWait(blockId); }});
        if (!answer) {
            return false;
        }
        if (!*answer) {
            break;
        }
        const auto sent = session.call(rpc::questionAnswer, **answer);
        if (sent) {
            return true;
        }
        const auto code = sent.error().code;
        if (code == ErrorCode::Conflict || code == ErrorCode::NotFound) {
            break;
        }
        if (code == ErrorCode::Unavailable) {
            return std::unexpected(sent.error());
        }
        session.reportError(sent.error());
    }
    err().line("The question no longer waits for your answer.", Style::Dim);
    return true;
}

} // namespace

Result<bool> askAboutRequest(Session& session, ChatFeed& feed, const ChatBlock& block) {
    if (block.question) {
        describePrompt(*block.question, err());
        return askForAnswer(session, feed, block.id, *block.question);
    }
    describeRequest(*block.tool->request);
    return askForDecision(session, feed, block.id, *block.tool->request);
}

void pointToRequest(const ChatBlock& block) {
    if (block.question) {
        describePrompt(*block.question, err());
        describeChoices(*block.question, err());
        err().line(howToAnswer(block.question->id));
    } else {
        describeRequest(*block.tool->request);
        err().line(fmt::format("Decide in the app, or with: bazilion command decide {} once|turn|deny",
                               block.tool->request->id));
    }
}

} // namespace bazilion::cli
