#pragma once

#include "core/base/result.h"

#include <string>

namespace bazilion::cli {

// Each question needs `personIsPresent`, and fails with `Cancelled` on Ctrl-C or Ctrl-D.

/// The trimmed answer, or `proposal` for an empty one.
Result<std::string> ask(std::string_view question, std::string_view proposal = {});
Result<bool> askYesOrNo(std::string_view question, bool proposal);
/// The answer is not shown.
Result<std::string> askSecret(std::string_view question);

/// An API key from standard input; at a terminal, from a hidden prompt.
Result<std::string> readKey();

/// A text file as people save it, as UTF-8 with LF. The path `-` is standard input.
Result<std::string> readText(const std::string& path, std::size_t maxBytes);

/// Expands a leading `~`, which no shell has seen in an answer or after `--flag=`.
std::string absolutePath(const std::string& path);

} // namespace bazilion::cli
