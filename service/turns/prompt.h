#pragma once

#include "core/protocol/agents.h"
#include "core/protocol/commands.h"
#include "service/domain/teams/project.h"

namespace bazilion {

/// The system prompt of one turn, with the parts that change least first, so that providers' caches hit.
Result<std::string> buildPrompt(const Agent& agent, const Project& project, SandboxKind sandbox, Timestamp now);

} // namespace bazilion
