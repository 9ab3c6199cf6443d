#pragma once

#include "core/protocol/skills.h"
#include "service/platform/confined_folder.h"

#include <stop_token>

namespace bazilion {

/// Checks each skill in a folder or a zip, and copies it into a folder of its name in `stage`. Returns them without
/// their paths and bodies. One that is broken or over a limit fails them all.
Result<std::vector<Skill>> stageSkills(const Path& source, const ConfinedFolder& stage, std::stop_token stop);

} // namespace bazilion
