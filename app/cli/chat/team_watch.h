#pragma once

#include "app/cli/framework/session.h"
#include "core/protocol/agents.h"
#include "core/protocol/attention.h"

#include <set>

namespace bazilion::cli {

/// Tells a person in a chat what the Agent's Team needs of them. A hand-off that is held or parked two Agents away
/// would else look like a Team at work. The session must be subscribed to events.
class TeamWatch {
public:
    TeamWatch(Session& session, const Agent& agent);

    /// Reads Attention again if that has changed.
    bool hasNews();
    bool isStale() const { return m_stale; }
    void showNews();
    /// For an input whose fate the chat itself tells.
    void skip(const std::string& inputId);
    /// Shows each of the Team's pending approvals, oldest first, and asks about it.
    Status decideApprovals();

private:
    bool showsInChat(const AttentionItem& item) const;

    Session& m_session;
    std::string m_agentId;
    std::string m_teamId;
    bool m_stale = true;
    bool m_joining = true;
    std::set<std::string> m_known;
    std::set<std::string> m_ownInputs;
    std::vector<AttentionItem> m_news;
    QObject m_guard;
};

} // namespace bazilion::cli
