#pragma once

#include "app/desktop/agents/agent_page.h"

namespace bazilion {

/// An Agent's `IDENTITY.md` and its own notes.
class HomeFilesPage : public AgentPage {
public:
    HomeFilesPage(Session& session, const std::string& agentId);
};

} // namespace bazilion
