#pragma once

#include "core/protocol/agents.h"
#include "core/protocol/teams.h"
#include "service/store/database.h"

// The changes of membership. Each checks the policy revision of every Team that it touches.
namespace bazilion::lifecycle {

Result<Team> addTeam(Transaction& tx, const AddTeamParams& params);
Status removeTeam(Transaction& tx, const RemoveTeamParams& params);

Result<Agent> spawn(Transaction& tx, const SpawnAgentParams& params);
Result<Agent> move(Transaction& tx, const MoveAgentParams& params);
/// The caller cancels the running turn of an Agent that it has archived.
Result<Agent> setArchived(Transaction& tx, const ChangeAgentParams& params, bool archived);
/// Returns its id. The caller ends its running turn, and then calls `unsettled::finishRemoval`.
Result<std::string> remove(Transaction& tx, const ChangeAgentParams& params);

} // namespace bazilion::lifecycle
