#pragma once

#include "app/cli/views/approvals.h"
#include "core/protocol/chat.h"

#include <map>
#include <set>

namespace bazilion::cli {

/// Prints a chat for people: what was said on standard output, all else on standard error. A block may be shown any
/// number of times; only what is new in it is printed.
class ChatPrinter {
public:
    explicit ChatPrinter(Place place = Place::Shell) : m_place(place) {}

    void show(const ChatBlock& block);
    void showHeldQuestions(const std::vector<std::string>& approvalIds);
    void append(const BlockDelta& delta);
    void takeBack(const std::string& blockId);
    void endTurn(const TurnEnd& end);
    /// For a message that the person has just typed.
    void skip(const std::string& blockId);
    /// Ends the open line, so that something else can be printed.
    void pause();

private:
    struct Progress {
        BlockKind kind = BlockKind::Text;
        std::size_t textBytes = 0;
        bool announced = false;
        bool finished = false;
        std::string noticeText;
        std::optional<QuestionState> question;
    };

    void moveTo(const std::string& blockId);
    void stream(const std::string& blockId, Progress& progress, std::string_view text);
    void showTool(const ChatBlock& block, Progress& progress);
    void showQuestion(const ChatBlock& block, Progress& progress);
    void showSentMail(const ChatBlock& block) const;
    void showNotice(const ChatBlock& block);
    void showKeptReply(const ChatBlock& block, Progress& progress);

    Place m_place;
    std::map<std::string, Progress> m_blocks;
    std::set<std::string> m_results;
    std::string m_current;
    bool m_endExplained = false;
};

/// What a waiting command is, where it would run and why it waits, on standard error.
void describeRequest(const CommandRequest& request);

/// "on this computer", or "in the docker sandbox".
std::string placeOf(SandboxKind sandbox);

} // namespace bazilion::cli
