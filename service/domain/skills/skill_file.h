#pragma once

#include "core/protocol/skills.h"

// SKILL.md in the Agent Skills format (https://agentskills.io/specification): YAML between two lines of dashes, then
// the instructions.
namespace bazilion::skill_file {

inline constexpr std::size_t maxSkillFileBytes = 1024 * 1024;

bool isNamed(std::string_view fileName);

/// From clean text. `name` is as it is written there, and may be empty. A fault goes into `error` and `line`.
Skill parse(std::string_view text);

} // namespace bazilion::skill_file
