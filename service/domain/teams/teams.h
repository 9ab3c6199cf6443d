#pragma once

#include "core/protocol/teams.h"
#include "service/domain/teams/project.h"
#include "service/store/database.h"

namespace bazilion::teams {

Result<std::vector<Team>> list(Transaction& tx);
Result<Team> get(Transaction& tx, std::string_view slug);
/// The Team's root as a turn needs it. Fails with the remedy when the folder is gone.
Result<Project> projectOf(Transaction& tx, const Team& team);

/// `lifecycle::addTeam` gives it its policy.
Result<Team> add(Transaction& tx, const AddTeamParams& params);
/// The caller has checked the toolchains against the sandbox's rules.
Result<Team> edit(Transaction& tx, const EditTeamParams& params);
Status remove(Transaction& tx, const Team& team);

} // namespace bazilion::teams
