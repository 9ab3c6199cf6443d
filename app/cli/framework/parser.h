#pragma once

#include "app/cli/framework/command.h"

namespace bazilion::cli {

/// Runs the command that `words`, the program's arguments, name, and reports its error if it has one.
Exit runCommandLine(const Command& root, const std::vector<std::string>& words);

} // namespace bazilion::cli
