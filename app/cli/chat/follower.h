#pragma once

#include "app/cli/chat/feed.h"
#include "app/cli/chat/printer.h"

namespace bazilion::cli {

/// Shows an Agent's turns as they run, as text or as one JSON event a line, and serves Ctrl-C, approvals and questions.
class ChatFollower {
public:
    /// A single message shows its own turn alone. A chat shows every turn that is not aside, and Ctrl-D leaves it.
    enum class Scope { OneMessage, Chat };

    ChatFollower(Session& session, const Agent& agent, Scope scope);

    /// Call it before sending: with a pipe or `--json`, a dangerous command is denied and no question is asked.
    Status subscribe();
    /// Prints the end of the active conversation. The input's state says whether a turn is running.
    Result<ChatFeed::Snapshot> showRecent();

    /// Blocks until that input's turn has ended. Fails when the input is removed or parked, when its Team is paused,
    /// when the service goes away, and when the person leaves.
    Result<TurnEnd> follow(const std::string& inputId);
    /// Shows what has happened meanwhile. If a turn runs, it blocks until that has ended, and fails as `follow` does.
    Result<std::optional<TurnEnd>> showNews();
    /// Whether `showNews` would have something to show, or the service is gone.
    bool hasNews();
    bool personLeft() const { return m_personLeft; }
    /// Of the turn that was followed last.
    bool replyWithheld() const { return m_veil == NoticeKind::Withheld; }
    bool sentMail() const { return m_sentMail; }

private:
    using Ending = Result<std::optional<TurnEnd>>;

    Ending run(const std::string& inputId);
    Ending handle(const ChatEvent& next);
    void handleAside(const ChatEvent& next, Aside aside);
    Ending catchUp();
    void show(const ChatEvent& next);
    void showBlocks(const ChatHistory& history, std::span<const ChatBlock> blocks);
    void note(const ChatBlock& block);
    Status settleRequest();
    Status checkNotPaused();
    Status awaitNews();
    Status stopTurn();

    Session& m_session;
    std::string m_agentId;
    std::string m_agentName;
    Scope m_scope;
    ChatFeed m_feed;
    ChatPrinter m_printer;
    bool m_personDecides = false;
    bool m_personLeft = false;
    bool m_turnRuns = false;
    /// The blocks that wait for the person, by id.
    std::map<std::string, ChatBlock> m_requests;

    // Of the input that is being followed.
    std::string m_inputId;
    bool m_started = false;
    bool m_stopping = false;
    bool m_watchesKeys = false;
    bool m_mayBePaused = false;
    bool m_sentMail = false;
    /// The first notice of the policy. A held turn with no reply ends as withheld too, and that is no denial.
    std::optional<NoticeKind> m_veil;
};

/// Says on standard error why a message that was just sent to this Agent does not start at once, if it is busy.
void explainWait(const Agent& agent);

} // namespace bazilion::cli
