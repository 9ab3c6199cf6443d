#pragma once

#include "core/protocol/agents.h"
#include "service/store/database.h"

namespace bazilion::agents {

Result<std::vector<Agent>> list(Transaction& tx, const std::optional<std::string>& team);
/// By id, by a name that only one Agent has, or as `team/name`; in any letter case.
Result<Agent> find(Transaction& tx, std::string_view reference);
Result<Agent> withPersona(Agent agent);

Result<Agent> spawn(Transaction& tx, const SpawnAgentParams& params);
Result<Agent> edit(Transaction& tx, const EditAgentParams& params);
Status setUnread(Transaction& tx, const std::string& id, bool unread);

/// Tells clients how the Agent stands now. Call it after changing anything that its record shows.
Result<Agent> announce(Transaction& tx, const std::string& id);

} // namespace bazilion::agents
