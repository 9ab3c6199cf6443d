#include "app/cli/framework/completion.h"

#include "core/protocol/approvals.h"
#include "core/protocol/attention.h"
#include "core/protocol/files.h"
#include "core/protocol/lessons.h"
#include "core/protocol/local_models.h"
#include "core/protocol/mcp.h"
#include "core/protocol/memory.h"
#include "core/protocol/questions.h"
#include "core/protocol/skills.h"
#include "core/protocol/templates.h"
#include "core/protocol/triggers.h"
#include "core/settings/catalogue.h"
#include "core/text/strings.h"

#include <QTimeZone>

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

/// Nothing unless a service runs already.
Json itemsFromService(Session& session, std::string_view method, const Json& params = Json::object()) {
    return session.connectIfRunning() ? arrayAt(session.callRaw(method, params).value_or(Json()), "items")
                                      : Json::array();
}

void offerItems(std::string_view typed, const Json& items, std::string_view member, std::string_view describingMember) {
    for (const auto& item : items) {
        offer(typed, stringAt(item, member), headline(stringAt(item, describingMember), 80));
    }
}

void offerAttention(Session& session, std::string_view typed, Value wanted) {
    for (const auto& item : itemsFromService(session, rpc::attentionList.name)) {
        const bool isChain = stringAt(item, "kind") == nameOf(AttentionKind::Chain);
        if (wanted == Value::Chain ? isChain : !flagAt(item, "needsDecision")) {
            offer(typed, stringAt(item, isChain ? "sourceId" : "id"), headline(stringAt(item, "title"), 80));
        }
    }
}

/// The word under the cursor, and what came before it.
struct Typed {
    std::string word;
    std::string firstArgument;
    /// bash completes only what follows a colon.
    bool splitAtColon = false;
};

void offerEndpoints(Session& session, const Typed& typed) {
    constexpr std::string_view prefix = "agent:";
    const auto kept = typed.splitAtColon && typed.word.starts_with(prefix) ? prefix.size() : 0;
    offer(typed.word, "user");
    offer(typed.word, "outside");
    for (const auto& agent : itemsFromService(session, rpc::agentList.name, {{"team", typed.firstArgument}})) {
        offer(typed.word.substr(kept), fmt::format("{}{}", prefix.substr(kept), stringAt(agent, "name")));
    }
}

void offerValues(Session& session, const Option& option, const Typed& context) {
    const auto& typed = context.word;
    const auto offerListed = [&](const auto& method, std::string_view member, const Json& params = Json::object()) {
        offerItems(typed, itemsFromService(session, method.name, params), member, {});
    };
    const auto offerIds = [&](const auto& method, std::string_view describingMember) {
        offerItems(typed, itemsFromService(session, method.name), "id", describingMember);
    };
    for (const auto choice : option.choices) {
        offer(typed, choice);
    }
    switch (option.value) {
    case Value::Folder: out().line(":folders"); break;
    case Value::File:
    case Value::Path:
    case Value::TextFile: out().line(":files"); break;
    case Value::Agent: offerListed(rpc::agentList, "name"); break;
    case Value::AnyAgent: offerListed(rpc::agentList, "name", {{"all", true}}); break;
    case Value::Endpoint: offerEndpoints(session, context); break;
    case Value::Team: offerListed(rpc::teamList, "id"); break;
    case Value::Profile: offerListed(rpc::profileList, "id", {{"builtIn", true}}); break;
    case Value::Template: offerListed(rpc::templateList, "id"); break;
    case Value::Provider: offerListed(rpc::providerList, "name"); break;
    case Value::Approval: offerListed(rpc::approvalList, "id", {{"status", nameOf(ApprovalStatus::Pending)}}); break;
    case Value::Notice:
    case Value::Chain: offerAttention(session, typed, option.value); break;
    case Value::Note: offerListed(rpc::memoryList, "key", {{"team", context.firstArgument}}); break;
    case Value::HomeFile: offerListed(rpc::homeList, "name", {{"agent", context.firstArgument}}); break;
    case Value::LocalModel: offerListed(rpc::modelList, "id"); break;
    case Value::McpServer: offerListed(rpc::mcpList, "name"); break;
    case Value::Skill: offerListed(rpc::skillList, "name"); break;
    case Value::Trigger: offerIds(rpc::triggerList, "message"); break;
    case Value::DeliveredFile: offerIds(rpc::resultList, "name"); break;
    case Value::Question: offerIds(rpc::questionList, "prompt"); break;
    case Value::Lesson: offerIds(rpc::lessonList, "text"); break;
    case Value::TimeZone:
        for (const auto& zone : QTimeZone::availableTimeZoneIds()) {
            offer(typed, zone.toStdString());
        }
        break;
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
    if (command.asks) {
        offer(typed, "--yes", "Do not ask first");
    }
    offer(typed, "--json", "Print JSON");
    offer(typed, "--help", "Show the help");
}

/// bash makes three words of `agent:lead`.
std::vector<std::string> joinedAtColons(std::span<const std::string> pieces) {
    std::vector<std::string> words;
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        if (index > 0 && (pieces[index] == ":" || pieces[index - 1] == ":")) {
            words.back() += pieces[index];
        } else {
            words.push_back(pieces[index]);
        }
    }
    return words;
}

} // namespace

void printCandidates(Session& session, const Command& root, std::span<const std::string> pieces) {
    if (pieces.empty()) {
        return;
    }
    auto words = joinedAtColons(pieces);
    Typed typed{.word = words.back(), .splitAtColon = words.back() != pieces.back()};
    words.pop_back();
    const Command* command = &root;
    const Option* awaitsValue = nullptr;
    std::ptrdiff_t positionalsGiven = 0;
    for (const auto& word : words) {
        if (awaitsValue != nullptr) {
            // bash makes three words of `--flag=value`.
            awaitsValue = word == "=" ? awaitsValue : nullptr;
        } else if (const auto* next = command->find(word)) {
            command = next;
        } else if (word.starts_with('-')) {
            const auto named = std::ranges::find(command->options, word, &Option::spelling);
            awaitsValue = named != command->options.end() && named->value != Value::Flag ? &*named : nullptr;
        } else if (++positionalsGiven == 1) {
            typed.firstArgument = word;
        }
    }
    auto positionals = command->options | std::views::filter(&Option::positional) | std::views::drop(positionalsGiven);
    if (awaitsValue != nullptr) {
        offerValues(session, *awaitsValue, typed);
    } else if (typed.word.starts_with('-') || (command->action && positionals.empty())) {
        offerFlags(*command, typed.word);
    } else if (command->action) {
        offerValues(session, positionals.front(), typed);
    } else if (positionalsGiven == 0) {
        for (const auto& each : command->commands) {
            offer(typed.word, each.name, each.summary);
        }
    }
}

Command completionsCommand() {
    return command("completions", "Prints the completion script of a shell", printScript).positional({"shell"});
}

} // namespace bazilion::cli
