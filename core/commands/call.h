#pragma once

#include "core/commands/shell_parser.h"

#include <filesystem>
#include <functional>

namespace bazilion::commands {

using Names = std::initializer_list<std::string_view>;

bool isOneOf(std::string_view text, Names names);

/// How much a path takes in.
enum class Reach {
    Narrow,  ///< A part of the workspace or of /tmp, or a harmless device.
    Whole,   ///< The whole workspace, everything in it, or its history.
    Outside, ///< Anything else, and whatever is known only when the command runs.
};

/// Where a call runs.
struct Place {
    std::filesystem::path workspace;
    std::filesystem::path userHome;
    std::optional<std::filesystem::path> directory; ///< Nothing once a `cd` has led somewhere unknown.
    bool mayHaveStayed = false;                     ///< The call also runs if a `cd` before it failed.
};

/// A program about to run, with its wrappers peeled off, as a rule sees it.
struct Call {
    std::string program; ///< Without its folder.
    std::vector<Word> arguments;
    std::vector<Redirect> redirects;
    bool readsInput = false;           ///< From a pipe, a file or a here-document.
    bool fedByDownload = false;        ///< Through a pipe or a substitution.
    std::vector<Word> downloadedFiles; ///< Earlier in the script.
    Place place;

    bool is(Names programs) const { return isOneOf(program, programs); }
    /// Any of these letters in a cluster such as `-rf`, or any of these long options.
    bool hasOption(std::string_view letters, Names longOptions = {}) const;
    /// The arguments that are neither options nor the value after one of these letters.
    std::vector<Word> operands(std::string_view lettersWithValue = {}) const;
    /// What follows this option, as in `-o x`, `-so x`, `--output x` and `--output=x`.
    std::vector<Word> valuesOf(char letter, std::string_view longOption) const;
    bool anyArgument(const std::function<bool(std::string_view)>& matches) const;
    /// Whether the first operands are these.
    bool startsWith(Names words) const;

    std::optional<std::filesystem::path> resolve(const Word& path) const;
    Reach reachOf(const Word& path) const;
    bool anyReaches(const std::vector<Word>& paths, Reach least) const;
};

} // namespace bazilion::commands
