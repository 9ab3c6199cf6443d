#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace bazilion::commands {

/// How a substitution is spelt in the text of a word.
inline constexpr std::string_view substitutionText = "$(…)";

struct Word {
    std::string text;     ///< Without its quotes. An expansion keeps its spelling, such as `$HOME`.
    bool expands = false; ///< Its value is known only when it runs.
};

struct Redirect {
    bool writes = false;
    Word target;
};

/// One program with its arguments.
struct SimpleCommand {
    std::vector<Word> words;
    std::vector<Redirect> redirects;
    std::string source;
    bool readsPipe = false;
    bool guardsNext = false;                  ///< `&&` follows it.
    std::vector<int> subshells;               ///< The brackets around it, outermost first, each by a number of its own.
    std::optional<std::string> inlineInput;   ///< A here-document or a here-string.
    std::vector<SimpleCommand> substitutions; ///< What runs inside its `$(…)`, backticks and `<(…)`.
};

/// Every command of a bash script, in order, whatever chain, group, loop or branch it stands in.
/// Nothing when quotes or brackets do not close, or nest more than 32 deep.
std::optional<std::vector<SimpleCommand>> parseShell(std::string_view script);

} // namespace bazilion::commands
