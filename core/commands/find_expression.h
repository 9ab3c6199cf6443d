#pragma once

#include "core/commands/call.h"

namespace bazilion::commands {

/// `-exec` and its like.
bool startsFindCommand(std::string_view word);
/// Paths that reach as far as what a `find` finds.
std::vector<Word> foundBy(const Call& call);

} // namespace bazilion::commands
