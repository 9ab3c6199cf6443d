#include "core/commands/classifier.h"

#include "core/commands/find_expression.h"
#include "core/commands/rules.h"
#include "core/commands/wrappers.h"
#include "core/text/strings.h"

#include <algorithm>

namespace bazilion::commands {
namespace {

Finding unclear(std::string_view reason, std::string_view source) {
    return {Danger::Unclear, std::string(reason), std::string(source)};
}

bool isKnownOnlyWhenRun(const Word& name) {
    const auto program = programOf(name);
    const bool isPattern = !isOneOf(program, {"[", "[["}) && program.find_first_of("*?[{ ") != std::string::npos;
    return isPattern || (name.expands && program.find_first_of("$\\}") != std::string::npos);
}

/// What follows `git submodule foreach` and its options: a script, and then its arguments.
std::string submoduleScriptIn(const std::vector<Word>& words) {
    const auto verb = std::ranges::find(words, "foreach", &Word::text);
    const auto isCommand = [](const Word& word) { return !word.text.starts_with('-'); };
    std::string script;
    for (const auto& word :
         std::span(verb == words.end() ? verb : std::find_if(verb + 1, words.end(), isCommand), words.end())) {
        const bool needsQuotes = !script.empty() && !word.expands;
        script += ' ' + (needsQuotes ? shellQuoted(word.text) : word.text);
    }
    return script;
}

/// The script that a command such as `sh -c`, `eval` or `trap` is given, or that a shell reads from a here-document.
std::string innerScriptOf(const SimpleCommand& command, const Call& call) {
    std::string script;
    if (call.is({"eval"})) {
        for (const auto& word : call.arguments) {
            script += word.text + ' ';
        }
    } else if (call.is({"git"}) && std::ranges::count(call.arguments, "submodule", &Word::text) > 0) {
        script = submoduleScriptIn(call.arguments);
    } else if (call.is({"trap", "-c", "--command"}) && !call.arguments.empty()) {
        // The last two are what `flock FILE` leaves.
        script = call.arguments.front().text;
    } else if (isShell(call) && call.hasOption("c")) {
        const auto operands = call.operands("oO");
        script = operands.empty() ? "" : operands.front().text;
    } else if (isShell(call) && takesCodeFromInput(call)) {
        script = command.inlineInput.value_or("");
    }
    return script;
}

/// Follows a script from command to command, keeping track of what the rules cannot see in one call.
class Walker {
public:
    explicit Walker(Place place) : m_shell{std::move(place)} {}

    std::optional<Finding> walkScript(std::string_view script) {
        constexpr int maxDepth = 16;
        const auto commands = m_depth < maxDepth ? parseShell(script) : std::nullopt;
        if (!commands) {
            return unclear("Its quotes or brackets do not close, or it nests too deeply to be read.", script);
        }
        ++m_depth;
        auto finding = walk(*commands);
        --m_depth;
        return finding;
    }

private:
    /// What a subshell cannot change for its parent.
    struct ShellState {
        Place place;
        std::optional<std::filesystem::path> previousDirectory;
        bool changedDirectory = false;
    };

    std::optional<Finding> walk(const std::vector<SimpleCommand>& commands) {
        std::vector<std::pair<int, ShellState>> parents;
        for (const auto& command : commands) {
            const auto& open = command.subshells;
            for (; !parents.empty() && std::ranges::count(open, parents.back().first) == 0; parents.pop_back()) {
                m_shell = parents.back().second;
            }
            while (parents.size() < open.size()) {
                parents.emplace_back(open[parents.size()], m_shell);
            }
            if (auto finding = walkOne(command)) {
                return finding;
            }
        }
        m_shell = parents.empty() ? m_shell : parents.front().second;
        return std::nullopt;
    }

    std::optional<Finding> walkOne(const SimpleCommand& command) {
        if (!command.readsPipe) {
            m_downloadFeeds = false;
            m_found.clear();
        }
        const auto before = m_shell;
        const auto downloadsBefore = m_downloads;
        const bool pipeHasDownload = m_downloadFeeds;
        auto finding = walk(command.substitutions);
        m_shell = before;
        m_downloadFeeds = pipeHasDownload || m_downloads > downloadsBefore;
        finding = finding ? finding : check(command, command.words);
        // Past anything but `&&`, the script goes on even if its `cd` failed.
        m_shell.place.mayHaveStayed = m_shell.place.mayHaveStayed || (m_shell.changedDirectory && !command.guardsNext);
        return finding;
    }

    Call callOf(const SimpleCommand& command, const Unwrapped& unwrapped) const {
        Call call{.redirects = command.redirects,
                  .readsInput = command.readsPipe || command.inlineInput ||
                                std::ranges::count(command.redirects, false, &Redirect::writes) > 0,
                  .fedByDownload = m_downloadFeeds,
                  .downloadedFiles = m_downloadedFiles,
                  .place = m_shell.place};
        if (unwrapped.changesDirectory) {
            call.place.directory = "/";
        }
        std::vector<Word> words(unwrapped.words.begin(), unwrapped.words.end());
        if (words.empty()) {
            return call;
        }
        if (unwrapped.getsMoreArguments) {
            words.push_back({std::string(substitutionText), true});
        }
        call.program = programOf(words.front());
        for (const auto& word : std::span(words).subspan(1)) {
            if (word.text == substitutionText && !m_found.empty()) {
                call.arguments.insert(call.arguments.end(), m_found.begin(), m_found.end());
            } else if (isShell(call) && word.text.starts_with('+')) {
                // A shell's `+x` is as much an option as its `-x`.
                call.arguments.push_back({'-' + word.text.substr(1), word.expands});
            } else {
                call.arguments.push_back(word);
            }
        }
        return call;
    }

    std::optional<Finding> check(const SimpleCommand& command, std::span<const Word> words) {
        const auto unwrapped = unwrap(words);
        const auto call = callOf(command, unwrapped);
        const auto rule = std::ranges::find_if(allRules(), [&](const Rule& each) { return each.matches(call); });
        if (rule != allRules().end()) {
            return Finding{rule->danger, std::string(rule->reason), command.source};
        }
        if (!unwrapped.words.empty() && isKnownOnlyWhenRun(unwrapped.words.front())) {
            return unclear("Which program it runs is known only when it runs.", command.source);
        }
        if (isShell(call) && command.readsPipe && takesCodeFromInput(call)) {
            return unclear("It runs whatever another command prints.", command.source);
        }
        remember(call);
        if (call.is({"find"})) {
            return checkFindActions(command, call);
        }
        const auto script = innerScriptOf(command, call);
        const auto before = m_shell;
        auto finding = script.empty() ? std::nullopt : walkScript(script);
        m_shell = call.is({"eval"}) ? m_shell : before;
        return finding;
    }

    void remember(const Call& call) {
        constexpr std::size_t maxRememberedFiles = 64;
        m_found = call.is({"find"}) ? foundBy(call) : std::vector<Word>();
        if (downloads(call)) {
            ++m_downloads;
            m_downloadFeeds = true;
            std::ranges::copy(filesSavedBy(call), std::back_inserter(m_downloadedFiles));
            m_downloadedFiles.resize(std::min(m_downloadedFiles.size(), maxRememberedFiles));
        }
        if (call.is({"cd", "pushd", "popd"})) {
            const auto operands = call.operands();
            const auto target = operands.empty() ? Word{"~"} : operands.front();
            auto next = call.is({"popd"}) || target.text == "-" ? std::exchange(m_shell.previousDirectory, std::nullopt)
                                                                : call.resolve(target);
            m_shell.previousDirectory = std::exchange(m_shell.place.directory, std::move(next));
            m_shell.changedDirectory = true;
        }
    }

    std::optional<Finding> checkFindActions(const SimpleCommand& command, const Call& call) {
        const auto startsAction = [](const Word& word) { return startsFindCommand(word.text); };
        const auto found = foundBy(call);
        const auto end = call.arguments.end();
        for (auto action = std::ranges::find_if(call.arguments, startsAction); action != end;
             action = std::find_if(action, end, startsAction)) {
            std::vector<Word> words;
            for (++action; action != end && !isOneOf(action->text, {";", "+"}) && !startsAction(*action); ++action) {
                words.push_back(action->text == "{}" ? Word{std::string(substitutionText), true} : *action);
            }
            m_found = found;
            if (auto finding = check(command, words)) {
                return finding;
            }
        }
        return std::nullopt;
    }

    ShellState m_shell;
    int m_depth = 0;
    int m_downloads = 0;
    bool m_downloadFeeds = false;
    std::vector<Word> m_downloadedFiles;
    std::vector<Word> m_found; ///< Stands for what a `find` has just printed.
};

} // namespace

const std::vector<Rule>& allRules() {
    static const auto rules = [] {
        std::vector<Rule> all;
        for (const auto& group : {accessRules(), networkRules(), gitRules(), fileRules()}) {
            all.insert(all.end(), group.begin(), group.end());
        }
        return all;
    }();
    return rules;
}

std::optional<Finding> classify(std::string_view script, std::string_view workspace, std::string_view userHome) {
    constexpr std::size_t maxScriptBytes = 128 * 1024;
    if (script.size() > maxScriptBytes) {
        return unclear("It is too long to be read.", headline(script, 80));
    }
    return Walker({workspace, userHome, workspace}).walkScript(script);
}

} // namespace bazilion::commands
