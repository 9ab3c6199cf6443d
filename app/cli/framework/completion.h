#pragma once

#include "app/cli/framework/command.h"

namespace bazilion::cli {

/// The first argument with which the shells' scripts ask for candidates.
inline constexpr std::string_view completionRequest = "__complete";

/// Prints what may stand in place of the last of `pieces`: lines of `word<TAB>description`, or `:files` or `:folders`.
/// Names of Agents and the like come from a service that already runs.
void printCandidates(Session& session, const Command& root, std::span<const std::string> pieces);

/// `completions SHELL`
Command completionsCommand();

} // namespace bazilion::cli
