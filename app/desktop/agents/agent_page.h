#pragma once

#include "app/desktop/widgets/page.h"

namespace bazilion {

/// One tab of an Agent, under the header that they share.
class AgentPage : public Page {
    Q_OBJECT

protected:
    /// `Changes` has no tab of its own: the chat leads to it.
    enum class Tab { Chat, Conversations, Inbox, Triggers, Learning, Home, Skills, Tools, Inspect, Settings, Changes };

    AgentPage(Session& session, Tab tab, std::string agentId);

    const std::string& agentId() const { return m_agentId; }
    /// Null once the Agent is gone.
    const Agent* agent() const { return directory().agent(m_agentId); }
    void setAgentId(std::string agentId);

private:
    void showHeader();

    Tab m_tab;
    std::string m_agentId;
};

} // namespace bazilion
