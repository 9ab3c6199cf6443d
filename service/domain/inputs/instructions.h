#pragma once

#include "service/domain/inputs/turn_records.h"

// The project's AGENTS.md, which prompts trust and a sandboxed command can write.
namespace bazilion::instructions {

/// As a prompt has it. Empty where there is none.
std::string read(const Home& home, const Path& root);

/// Before a protected turn first writes, so that a change is reported after a crash too.
Status remember(Transaction& tx, const OpenTurn& turn, std::string_view text);

/// At the turn's end: a notice, if they differ from those remembered.
Status reportChange(Transaction& tx, const OpenTurn& turn);

} // namespace bazilion::instructions
