#pragma once

#include "core/protocol/skills.h"
#include "service/store/database.h"

// Which skills a Profile or an Agent gets. A choice may name one that is not installed.
namespace bazilion::skill_choices {

/// With its names sorted, and in their stored spelling.
Result<SkillChoice> valid(SkillChoice skills);

Result<SkillChoice> ofAgent(Transaction& tx, const std::string& agentId);
/// Refuses to add a name that is not among `installed`.
Result<SkillChoice> setForAgent(Transaction& tx, const std::string& agentId, const SkillChoice& wanted,
                                const std::vector<Skill>& installed);

} // namespace bazilion::skill_choices
