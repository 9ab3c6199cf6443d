#pragma once

#include "app/cli/chat/feed.h"
#include "app/cli/chat/printer.h"

namespace bazilion::cli {

/// Shows an Agent's turns as they run, as text or as one JSON event a line, and serves Ctrl-C and approvals meanwhile.
class ChatFollower {
public:
    /// A single message shows its own turn alone. A chat shows every turn, and Ctrl-D leaves it.
    enum class Scope { OneMessage, Chat };

    ChatFollower(Session& session, const Agent& agent, Scope scope);

    /// Call it before sending: the service denies a dangerous command at once when nobody is there.
    Status subscribe(bool personDecides);
    /// Prints the end of the active conversation. The input's state says whether a turn is running.
    Result<ChatFeed::Snapshot> showRecent();

    /// Blocks until that input's turn has ended; with an empty id, until any turn has. Fails when the input is removed
    /// or parked, when the service goes away, and when the person leaves.
    Result<TurnEnd> follow(const std::string& inputId);
    /// Whether `follow` would have a turn to show, or the service is gone.
    bool hasNews();
    bool personLeft() const { return m_personLeft; }

private:
    using Ending = Result<std::optional<TurnEnd>>;

    Ending handle(const ChatEvent& next);
    Ending catchUp();
    void show(const ChatEvent& next);
    void showBlocks(const ChatHistory& history, std::span<const ChatBlock> blocks);
    void noteRequest(const ChatBlock& block);
    Status settleRequest();
    Status awaitNews();
    Status stopTurn();

    Session& m_session;
    std::string m_agentId;
    Scope m_scope;
    ChatFeed m_feed;
    ChatPrinter m_printer;
    bool m_personDecides = false;
    bool m_personLeft = false;
    /// By the id of their block.
    std::map<std::string, CommandRequest> m_requests;

    // Of the input that is being followed.
    std::string m_inputId;
    bool m_started = false;
    bool m_stopping = false;
    bool m_watchesKeys = false;
};

} // namespace bazilion::cli
