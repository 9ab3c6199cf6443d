#include "core/commands/call.h"

#include <algorithm>

namespace bazilion::commands {
namespace {

bool liesBeneath(const std::filesystem::path& path, const std::filesystem::path& folder) {
    return path != folder && std::ranges::mismatch(folder, path).in1 == folder.end();
}

} // namespace

bool isOneOf(std::string_view text, Names names) {
    return std::ranges::find(names, text) != names.end();
}

bool Call::hasOption(std::string_view letters, Names longOptions) const {
    for (const auto& argument : arguments) {
        const std::string_view text = argument.text;
        if (text == "--") {
            break;
        }
        const bool found = text.starts_with("--")
                               ? isOneOf(text.substr(0, text.find('=')), longOptions)
                               : text.starts_with('-') && text.find_first_of(letters, 1) != std::string_view::npos;
        if (found) {
            return true;
        }
    }
    return false;
}

std::vector<Word> Call::operands() const {
    std::vector<Word> found;
    bool optionsEnded = false;
    for (const auto& argument : arguments) {
        if (optionsEnded || !argument.text.starts_with('-') || argument.text == "-") {
            found.push_back(argument);
        }
        optionsEnded = optionsEnded || argument.text == "--";
    }
    return found;
}

bool Call::anyArgument(const std::function<bool(std::string_view)>& matches) const {
    return std::ranges::any_of(arguments, matches, &Word::text);
}

bool Call::startsWith(Names words) const {
    const auto given = operands();
    return std::ranges::mismatch(words, given, {}, {}, &Word::text).in1 == words.end();
}

std::optional<std::filesystem::path> Call::resolve(const Word& path) const {
    const auto& text = path.text;
    const bool bracesLeadOut =
        text.contains('{') && (text.contains("{/") || text.contains(",/") || text.contains(",~") ||
                               text.contains("{~") || text.contains(".."));
    if (path.expands || bracesLeadOut || text.starts_with('~') || (!text.starts_with('/') && !directory)) {
        return std::nullopt;
    }
    const auto resolved = (directory.value_or("/") / text).lexically_normal();
    return resolved.has_filename() ? resolved : resolved.parent_path();
}

Reach Call::reachOf(const Word& path) const {
    auto resolved = resolve(path);
    if (!resolved) {
        return Reach::Outside;
    }
    // `folder/*` takes in as much as the folder does.
    while (resolved->has_filename() &&
           resolved->filename().native().find_first_not_of("*.?[]!^{},") == std::string::npos) {
        resolved = resolved->parent_path();
    }
    const auto history = workspace / ".git";
    if (*resolved == workspace || *resolved == history ||
        (liesBeneath(*resolved, history) && resolved->extension() != ".lock")) {
        return Reach::Whole;
    }
    const bool isHarmless = liesBeneath(*resolved, "/dev/fd") ||
                            isOneOf(resolved->native(), {"/dev/null", "/dev/stdout", "/dev/stderr", "/dev/tty"});
    const bool isScratch = liesBeneath(*resolved, "/tmp") && !liesBeneath(workspace, *resolved);
    return liesBeneath(*resolved, workspace) || isHarmless || isScratch ? Reach::Narrow : Reach::Outside;
}

bool Call::anyReaches(const std::vector<Word>& paths, Reach least) const {
    return std::ranges::any_of(paths, [&](const Word& path) { return reachOf(path) >= least; });
}

} // namespace bazilion::commands
