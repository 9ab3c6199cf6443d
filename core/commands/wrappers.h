#pragma once

#include "core/commands/shell_parser.h"

#include <span>

namespace bazilion::commands {

/// A command without the assignments and the programs, such as `env` and `timeout`, that merely run it.
struct Unwrapped {
    std::span<const Word> words;
    bool getsMoreArguments = false; ///< From its input, as under `xargs`.
    bool changesDirectory = false;
};

Unwrapped unwrap(std::span<const Word> words);

/// Without its folder.
std::string programOf(const Word& word);

} // namespace bazilion::commands
