#include "core/commands/classifier.h"

#include "core/commands/rules.h"
#include "core/text/strings.h"

#include <algorithm>
#include <span>

namespace bazilion::commands {
namespace {

using Words = std::span<const Word>;

/// A program that runs the rest of its arguments.
struct Wrapper {
    std::string_view name;
    std::string_view lettersWithValue; ///< Its short options that take the next word.
    std::size_t ownOperands = 0;
};

constexpr std::array wrappers{
    Wrapper{"env", "uC"},      Wrapper{"command", ""},    Wrapper{"builtin", ""},      Wrapper{"exec", "a"},
    Wrapper{"nohup", ""},      Wrapper{"setsid", ""},     Wrapper{"time", "fo"},       Wrapper{"nice", "n"},
    Wrapper{"ionice", "cn"},   Wrapper{"stdbuf", "ioe"},  Wrapper{"timeout", "sk", 1}, Wrapper{"flock", "wE", 1},
    Wrapper{"taskset", "", 1}, Wrapper{"busybox", ""},    Wrapper{"npx", "p"},         Wrapper{"xargs", "ILnPdsEa"},
    Wrapper{"watch", "n"},     Wrapper{"strace", "eops"}, Wrapper{"fakeroot", ""}};

std::string programOf(const Word& word) {
    return word.text.substr(word.text.rfind('/') + 1);
}

bool isAssignment(std::string_view word) {
    const auto end = word.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_+");
    return end > 0 && end != std::string_view::npos && word[end] == '=';
}

Words afterWrapper(const Wrapper& wrapper, Words words) {
    std::size_t next = 1;
    while (next < words.size() && words[next].text.starts_with('-')) {
        const auto& option = words[next].text;
        next += option.size() == 2 && wrapper.lettersWithValue.contains(option[1]) ? 2 : 1;
    }
    return words.subspan(std::min(next + wrapper.ownOperands, words.size()));
}

class Walker {
public:
    explicit Walker(std::string_view workspace) : m_workspace(workspace), m_directory(workspace) {}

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
    static Finding unclear(std::string_view reason, std::string_view source) {
        return {Danger::Unclear, std::string(reason), std::string(source)};
    }

    std::optional<Finding> walk(const std::vector<SimpleCommand>& commands) {
        for (const auto& command : commands) {
            const auto directory = m_directory;
            auto finding = walk(command.substitutions);
            m_directory = directory;
            if (finding || (finding = check(command, command.words))) {
                return finding;
            }
        }
        return std::nullopt;
    }

    std::optional<Finding> check(const SimpleCommand& command, Words words) {
        Call call{.redirects = command.redirects,
                  .readsInput = command.readsPipe || command.inlineInput ||
                                std::ranges::count(command.redirects, false, &Redirect::writes) > 0,
                  .afterDownload = m_sawDownload,
                  .workspace = m_workspace,
                  .directory = m_directory};
        const bool takesMoreArguments = peel(words);
        if (!words.empty()) {
            call.program = programOf(words.front());
            call.arguments = {words.begin() + 1, words.end()};
        }
        if (takesMoreArguments) {
            call.arguments.push_back({"$input", true});
        }
        const auto rule = std::ranges::find_if(allRules(), [&](const Rule& each) { return each.matches(call); });
        if (rule != allRules().end()) {
            return Finding{rule->danger, std::string(rule->reason), command.source};
        }
        const bool isPattern = !call.is({"[", "[["}) && call.program.find_first_of("*?[{") != std::string::npos;
        if (!words.empty() && (isPattern || call.program.contains(' ') ||
                               (words.front().expands && call.program.find_first_of("$\\}") != std::string::npos))) {
            return unclear("Which program it runs is known only when it runs.", command.source);
        }
        m_sawDownload = m_sawDownload || downloads(call);
        if (call.is({"cd", "pushd", "popd"})) {
            const auto operands = call.operands();
            m_directory =
                operands.empty() || operands.front().text == "-" ? std::nullopt : call.resolve(operands.front());
        }
        return call.is({"find"}) ? checkFindActions(command, call) : checkInnerScript(command, call);
    }

    /// Drops assignments and wrappers from the front. True when one of them adds arguments of its own.
    static bool peel(Words& words) {
        bool addsArguments = false;
        while (!words.empty()) {
            const auto wrapper = std::ranges::find(wrappers, programOf(words.front()), &Wrapper::name);
            const bool onlyLooksUp =
                words.size() > 1 && words[0].text == "command" && isOneOf(words[1].text, {"-v", "-V"});
            if (isAssignment(words.front().text)) {
                words = words.subspan(1);
            } else if (wrapper != wrappers.end() && !onlyLooksUp) {
                addsArguments = addsArguments || wrapper->name == "xargs";
                words = afterWrapper(*wrapper, words);
            } else {
                break;
            }
        }
        return addsArguments;
    }

    std::optional<Finding> checkFindActions(const SimpleCommand& command, const Call& call) {
        const auto startsAction = [](const Word& word) {
            return isOneOf(word.text, {"-exec", "-execdir", "-ok", "-okdir"});
        };
        const auto end = call.arguments.end();
        for (auto action = std::ranges::find_if(call.arguments, startsAction); action != end;
             action = std::find_if(action, end, startsAction)) {
            std::vector<Word> words;
            for (++action; action != end && !isOneOf(action->text, {";", "+"}) && !startsAction(*action); ++action) {
                // The rules on `find` itself have judged what it finds.
                words.push_back(action->text == "{}" ? Word{"/tmp/found"} : *action);
            }
            if (auto finding = check(command, words)) {
                return finding;
            }
        }
        return std::nullopt;
    }

    /// The script of `sh -c`, `eval` or `trap`, or of a shell that reads its input.
    std::optional<Finding> checkInnerScript(const SimpleCommand& command, const Call& call) {
        auto operands = call.operands();
        std::string script;
        if (call.is({"eval"})) {
            for (const auto& word : call.arguments) {
                script += word.text + ' ';
            }
        } else if (call.is({"trap"}) && !operands.empty()) {
            script = operands.front().text;
        } else if (isShell(call) && call.hasOption("c")) {
            std::erase_if(operands,
                          [](const Word& word) { return isOneOf(word.text, {"pipefail", "errexit", "nounset"}); });
            script = operands.empty() ? "" : operands.front().text;
        } else if (isShell(call) && (operands.empty() || call.hasOption("s"))) {
            if (command.readsPipe) {
                return unclear("It runs whatever another command prints.", command.source);
            }
            script = command.inlineInput.value_or("");
        }
        return script.empty() ? std::nullopt : walkScript(script);
    }

    std::filesystem::path m_workspace;
    std::optional<std::filesystem::path> m_directory;
    bool m_sawDownload = false;
    int m_depth = 0;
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

std::optional<Finding> classify(std::string_view script, std::string_view workspace) {
    constexpr std::size_t maxScriptBytes = 128 * 1024;
    if (script.size() > maxScriptBytes) {
        return Finding{Danger::Unclear, "It is too long to be read.", headline(script, 80)};
    }
    return Walker(workspace).walkScript(script);
}

} // namespace bazilion::commands
