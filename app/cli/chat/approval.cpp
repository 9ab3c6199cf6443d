#include "app/cli/chat/approval.h"

#include "app/cli/terminal/line_editor.h"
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

} // namespace

Result<bool> askForDecision(Session& session, ChatFeed& feed, const std::string& blockId,
                            const CommandRequest& request) {
    const auto settled = [&] {
        return feed.holds([&](const ChatEvent& each) {
            const auto update = each.as(event::block);
            return (update && update->block.id == blockId && update->block.state != BlockState::Waiting) ||
                   each.type == event::turnEnded.name || each.type == event::resync.name;
        });
    };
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

} // namespace bazilion::cli
