#pragma once

#include "app/desktop/agents/agent_page.h"
#include "core/protocol/chat.h"

namespace bazilion {

class Transcript;

/// Any conversation of an Agent, whole and read-only, with what the policy keeps out of its chat. It is read again when
/// a turn starts or ends. There is one of these, since its web page is costly.
class InspectPage : public AgentPage {
    Q_OBJECT

public:
    explicit InspectPage(Session& session);

    /// With no conversation, it shows the Agent's chat, and with no block, the end.
    void setAgent(const std::string& id, const std::string& conversationId, const std::string& blockId);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void load();
    void read(const std::optional<std::string>& before);
    void seekIn(const ChatHistory& history);
    void offerConversations(const std::vector<Conversation>& conversations);
    void showStatus();

    Notice* m_problem;
    Transcript* m_transcript;
    Select* m_conversations;
    std::string m_askedConversationId;
    std::string m_askedBlockId;
    /// How many more pages are read to find that block.
    int m_pagesToSeek = 0;
    std::string m_conversationId;
    std::string m_oldestId;
    bool m_byTrigger = false;
    std::optional<std::string> m_workingIn;
    /// Counts loads, so that a reply about an earlier conversation is dropped.
    int m_generation = 0;
};

} // namespace bazilion
