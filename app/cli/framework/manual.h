#pragma once

#include "app/cli/framework/command.h"

namespace bazilion::cli {

/// The first argument with which the build and the docs ask for generated text.
inline constexpr std::string_view manualRequest = "__manual";

/// `man` is the manual page, and `commands` the same as Markdown. `methods` is the service's table, as Markdown.
Result<std::string> manualText(Session& session, const Command& root, std::string_view kind);

} // namespace bazilion::cli
