#pragma once

#include "core/protocol/commands.h"

namespace bazilion::commands {

struct Finding {
    Danger danger;
    std::string reason;
    std::string excerpt; ///< The one command of the script that is at fault.
};

/// The first dangerous thing in a bash script that starts in `workspace`. What cannot be read counts as dangerous.
/// It sees text, not files or the programs behind names: a seat belt, not a boundary.
std::optional<Finding> classify(std::string_view script, std::string_view workspace, std::string_view userHome);

} // namespace bazilion::commands
