#include "app/cli/framework/completion.h"

#include "core/protocol/agents.h"
#include "core/protocol/teams.h"
#include "core/settings/catalogue.h"
#include "core/text/strings.h"

namespace bazilion::cli {
namespace {

constexpr std::string_view bashScript = R"(_bazilion() {
    local word rest
    COMPREPLY=()
    while IFS=$'\t' read -r word rest; do
        case $word in
        :files) compopt -o default 2>/dev/null ;;
        :folders) compopt -o dirnames 2>/dev/null ;;
        *) printf -v word %q "$word" && COMPREPLY+=("$word") ;;
        esac
    done < <("${COMP_WORDS[0]}" __complete "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -F _bazilion bazilion
)";

constexpr std::string_view zshScript = R"sh(#compdef bazilion
_bazilion() {
    local -a found
    found=(${(f)"$("${(Q)words[1]}" __complete "${(@Q)words[2,CURRENT]}" 2>/dev/null)"})
    case $found[1] in
    :files) _files ;;
    :folders) _files -/ ;;
    *)
        found=("${(@)found//:/\\:}")
        found=("${(@)found/$'\t'/:}")
        _describe bazilion found
        ;;
    esac
}
if [[ $funcstack[1] == _bazilion ]]; then _bazilion "$@"; else compdef _bazilion bazilion; fi
)sh";

constexpr std::string_view fishScript = R"sh(function __bazilion_complete
    set -l words (commandline -opc)
    set -l current (commandline -ct)
    set -l found ($words[1] __complete $words[2..] "$current" 2>/dev/null)
    switch "$found[1]"
        case :files
            __fish_complete_path "$current"
        case :folders
            __fish_complete_directories "$current"
        case '*'
            string join -- \n $found
    end
end
complete -c bazilion -f -a '(__bazilion_complete)'
)sh";

enum class Shell { Bash, Zsh, Fish };
constexpr auto enumNames(Shell /*tag*/) {
    return spellings("bash", "zsh", "fish");
}

struct CompletionsOptions {
    Shell shell = Shell::Bash;

    static constexpr auto fields() { return std::tuple{field("shell", &CompletionsOptions::shell, "The shell")}; }
};

Result<Exit> printScript(Session& session, const CompletionsOptions& options) {
    const auto script = spellings(bashScript, zshScript, fishScript).at(static_cast<std::size_t>(options.shell));
    return session.report(Json{{"script", script}}, [&](const Json& /*result*/) { out().write(script); });
}

void offer(std::string_view typed, std::string_view word, std::string_view description = {}) {
    if (word.starts_with(typed)) {
        out().write(word).line(description.empty() ? "" : fmt::format("\t{}", description));
    }
}

void offerFromService(Session& session, std::string_view typed, std::string_view method, std::string_view member) {
    if (!session.connectIfRunning()) {
        return;
    }
    const auto reply = session.callRaw(method, Json::object()).value_or(Json());
    for (const auto& item : arrayAt(reply, "items")) {
        offer(typed, stringAt(item, member));
    }
}

void offerValues(Session& session, const Option& option, std::string_view typed) {
    for (const auto choice : option.choices) {
        offer(typed, choice);
    }
    switch (option.value) {
    case Value::Folder: out().line(":folders"); break;
    case Value::TextFile: out().line(":files"); break;
    case Value::Agent: offerFromService(session, typed, rpc::agentList.name, "name"); break;
    case Value::Team: offerFromService(session, typed, rpc::teamList.name, "id"); break;
    case Value::Profile: offerFromService(session, typed, rpc::profileList.name, "id"); break;
    case Value::Provider: offerFromService(session, typed, rpc::providerList.name, "name"); break;
    case Value::Setting:
        for (const auto& setting : allSettings()) {
            offer(typed, setting.key, setting.description);
        }
        break;
    default: break;
    }
}

void offerFlags(const Command& command, std::string_view typed) {
    for (const auto& option : command.options) {
        if (!option.positional) {
            offer(typed, option.spelling(), option.description);
        }
    }
    if (!command.question.empty()) {
        offer(typed, "--yes", "Do not ask first");
    }
    offer(typed, "--json", "Print JSON");
    offer(typed, "--help", "Show the help");
}

} // namespace

void printCandidates(Session& session, const Command& root, std::span<const std::string> words) {
    if (words.empty()) {
        return;
    }
    const Command* command = &root;
    const Option* awaitsValue = nullptr;
    std::ptrdiff_t positionalsGiven = 0;
    for (const auto& word : words.first(words.size() - 1)) {
        if (awaitsValue != nullptr) {
            // bash makes three words of `--flag=value`.
            awaitsValue = word == "=" ? awaitsValue : nullptr;
        } else if (const auto* next = command->find(word)) {
            command = next;
        } else if (word.starts_with('-')) {
            const auto named = std::ranges::find(command->options, word, &Option::spelling);
            awaitsValue = named != command->options.end() && named->value != Value::Flag ? &*named : nullptr;
        } else {
            ++positionalsGiven;
        }
    }
    const auto& typed = words.back();
    auto positionals = command->options | std::views::filter(&Option::positional) | std::views::drop(positionalsGiven);
    if (awaitsValue != nullptr) {
        offerValues(session, *awaitsValue, typed);
    } else if (typed.starts_with('-') || (command->action && positionals.empty())) {
        offerFlags(*command, typed);
    } else if (command->action) {
        offerValues(session, positionals.front(), typed);
    } else if (positionalsGiven == 0) {
        for (const auto& each : command->commands) {
            offer(typed, each.name, each.summary);
        }
    }
}

Command completionsCommand() {
    return command("completions", "Prints the completion script of a shell", printScript).positional({"shell"});
}

} // namespace bazilion::cli
