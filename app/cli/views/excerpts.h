#pragma once

#include "app/cli/terminal/console.h"

// Indented parts of long texts. Long lines are cut too.
namespace bazilion::cli {

/// The first lines, and how many more there are.
void printTextStart(std::string_view text, Stream& stream);
void printTextEnd(std::string_view text, Stream& stream);
/// The first lines of unified hunks, in colour. False if anything was left out.
bool printDiffStart(std::string_view diff, Stream& stream);

} // namespace bazilion::cli
