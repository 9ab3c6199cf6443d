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

std::vector<Word> Call::operands(std::string_view lettersWithValue) const {
    std::vector<Word> found;
    bool optionsEnded = false;
    bool isValue = false;
    for (const auto& argument : arguments) {
        const bool isOption = !optionsEnded && argument.text.starts_with('-') && argument.text != "-";
        if (!isOption && !isValue) {
            found.push_back(argument);
        }
        isValue = isOption && !argument.text.starts_with("--") && lettersWithValue.contains(argument.text.back());
        optionsEnded = optionsEnded || argument.text == "--";
    }
    return found;
}

std::vector<Word> Call::valuesOf(char letter, std::string_view longOption) const {
    std::vector<Word> values;
    bool isValue = false;
    for (const auto& argument : arguments) {
        const std::string_view text = argument.text;
        if (isValue) {
            values.push_back(argument);
        } else if (text.starts_with(longOption) && text.substr(longOption.size()).starts_with('=')) {
            values.push_back({argument.text.substr(longOption.size() + 1), argument.expands});
        }
        isValue = text == longOption || (text.starts_with('-') && !text.starts_with("--") && text.ends_with(letter));
    }
    return values;
}

bool Call::anyArgument(const std::function<bool(std::string_view)>& matches) const {
    return std::ranges::any_of(arguments, matches, &Word::text);
}

bool Call::startsWith(Names words) const {
    const auto given = operands();
    return std::ranges::mismatch(words, given, {}, {}, &Word::text).in1 == words.end();
}

std::optional<std::filesystem::path> Call::resolve(const Word& path) const {
    auto text = path.text;
    bool expands = path.expands;
    if (const auto head = text.substr(0, text.find('/')); isOneOf(head, {"~", "$HOME", "${HOME}", "$PWD", "${PWD}"})) {
        text.replace(0, head.size(), head.contains("PWD") ? "." : place.userHome.native());
        expands = text.contains('$');
    }
    const bool bracesLeadOut =
        text.contains('{') && (text.contains("{/") || text.contains(",/") || text.contains(",~") ||
                               text.contains("{~") || text.contains(".."));
    if (expands || bracesLeadOut || text.starts_with('~') || (!text.starts_with('/') && !place.directory)) {
        return std::nullopt;
    }
    const auto resolved = (place.directory.value_or("/") / text).lexically_normal();
    return resolved.has_filename() ? resolved : resolved.parent_path();
}

Reach Call::reachOf(const Word& path) const {
    auto resolved = resolve(path);
    if (!resolved) {
        return Reach::Outside;
    }
    const auto& workspace = place.workspace;
    const bool takesWholeDirectory =
        path.text.find_first_not_of("*./") == std::string::npos && !path.text.starts_with('/');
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
    if (!liesBeneath(*resolved, workspace) && !isHarmless && !isScratch) {
        return Reach::Outside;
    }
    return takesWholeDirectory && place.mayHaveStayed ? Reach::Whole : Reach::Narrow;
}

bool Call::anyReaches(const std::vector<Word>& paths, Reach least) const {
    return std::ranges::any_of(paths, [&](const Word& path) { return reachOf(path) >= least; });
}

} // namespace bazilion::commands
