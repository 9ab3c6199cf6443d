#pragma once

#include "core/protocol/templates.h"
#include "service/store/database.h"

// From a Team Template to a Team, and back.
namespace bazilion::spawning {

Result<Spawning> preview(Transaction& tx, const SpawnTemplateParams& params);
Result<Spawning> spawn(Transaction& tx, const SpawnTemplateParams& params);

/// Archived Agents are left out.
Result<TeamTemplate> saveTeamAsTemplate(Transaction& tx, const SaveTeamAsTemplateParams& params);

} // namespace bazilion::spawning
