#include "app/cli/framework/parser.h"

#include "app/cli/framework/completion.h"
#include "app/cli/framework/manual.h"
#include "app/cli/terminal/input.h"
#include "core/base/version.h"
#include "core/text/strings.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/ranges.h>

#include <charconv>

namespace bazilion::cli {
namespace {

constexpr std::size_t maxTextFileBytes = 1024 * 1024;

constexpr auto valueNames = spellings("", "TEXT", "N", "TIME", "DIR", "FILE", "FILE", "AGENT", "AGENT", "ENDPOINT",
                                      "TEAM", "PROFILE", "TEMPLATE", "PROVIDER", "SETTING", "ID", "ID", "ID", "TIME",
                                      "ZONE", "KEY", "NAME", "SKILL", "ID", "ID", "ID", "X", "FILE", "ID");

Result<Json> readValue(const Option& option, const std::string& word) {
    if (!option.choices.empty() && std::ranges::find(option.choices, asciiLower(word)) == option.choices.end()) {
        return fail(ErrorCode::InvalidInput, "{} cannot be \"{}\". Use one of: {}.", option.spelling(),
                    headline(word, 80), fmt::join(option.choices, ", "));
    }
    switch (option.value) {
    case Value::Flag: return Json(CLI::detail::to_flag_value(word) > 0);
    case Value::TextFile: return Json(TRY(readText(word, maxTextFileBytes)));
    case Value::Folder:
        if (word.empty()) {
            return fail(ErrorCode::InvalidInput, "{} is empty. Name a folder.", option.spelling());
        }
        return Json(absolutePath(word));
    case Value::Path: return Json(absolutePath(word));
    case Value::Decimal:
        if (const auto amount = parseAmount(word)) {
            return Json(*amount);
        }
        return fail(ErrorCode::InvalidInput, "{} cannot be \"{}\". Use a number, 0 or more, such as 2.50.",
                    option.spelling(), headline(word, 80));
    case Value::Time:
        if (const auto time = parseIsoTime(word)) {
            return toJson(*time);
        }
        return fail(ErrorCode::InvalidInput, "{} cannot be \"{}\". Use a time such as 2027-03-28 or 2027-03-28T09:30.",
                    option.spelling(), headline(word, 80));
    case Value::Integer: {
        std::int64_t number = 0;
        const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
        if (error != std::errc{} || end != word.data() + word.size() || number < 0) {
            return fail(ErrorCode::InvalidInput, "{} cannot be \"{}\". Use a whole number, 0 or more.",
                        option.spelling(), headline(word, 80));
        }
        return Json(number);
    }
    default: return Json(word);
    }
}

/// The options of the one command that was named. The rest of the tree is never handed to CLI11.
class OptionParser {
public:
    OptionParser(const Command& command, const std::string& path)
        : m_command(command), m_app(std::string(command.summary), path) {
        m_app.allow_extras();
        m_app.get_formatter()->column_width(32);
        m_app.get_formatter()->label("Positionals", "Arguments");
        m_app.get_formatter()->label("SUBCOMMAND", "COMMAND");
        m_app.set_help_flag("-h,--help", "Show this help");
        m_app.require_subcommand(command.commands.empty() ? 0 : 1);
        for (const auto& each : command.commands) {
            m_app.add_subcommand(std::string(each.name), std::string(each.summary))->group("Commands");
        }
        for (const auto& option : command.options) {
            m_options.push_back(declare(option));
        }
        m_app.add_flag("--json")->description("Print JSON, also for an error");
        m_app.add_flag("-y,--yes")
            ->description("Do not ask first")
            ->disable_flag_override()
            ->group(command.asks ? "Options" : "");
    }

    std::string help() const { return m_app.help(); }

    /// Nothing when help was asked for.
    Result<std::optional<Json>> parse(Session& session, const std::vector<std::string>& words) {
        try {
            m_app.parse(std::vector(words.rbegin(), words.rend()));
            TRY(refuseExtras());
            session.json = m_app.count("--json") > 0;
            session.assumeYes = m_app.count("--yes") > 0;
            return std::optional<Json>(TRY(arguments()));
        } catch (const CLI::CallForHelp&) {
            return std::optional<Json>();
        } catch (const std::exception& error) {
            TRY(refuseExtras());
            return usageError(error.what());
        }
    }

    std::unexpected<Error> usageError(std::string_view fault) const {
        return fail(ErrorCode::InvalidInput, "{}. See: {} --help", fault, m_app.get_name());
    }

private:
    CLI::Option* declare(const Option& option) {
        const std::string description(option.description);
        if (option.value == Value::Flag) {
            return m_app.add_flag(option.spelling(), description);
        }
        auto* declared = m_app.add_option(option.spelling(), CLI::callback_t(), description)->required(option.required);
        if (!option.choices.empty()) {
            declared->type_name(fmt::format("{}", fmt::join(option.choices, "|")));
        } else if (!option.positional) {
            declared->type_name(std::string(valueNames.at(static_cast<std::size_t>(option.value))));
        }
        if (option.repeated) {
            declared->expected(1, -1)->allow_extra_args(option.positional)->take_all();
        }
        return declared;
    }

    Status refuseExtras() const {
        for (const auto& extra : m_app.remaining()) {
            if (extra == "--") {
                continue;
            }
            // What follows an unknown option may be a key, and is not repeated.
            return usageError(extra.starts_with('-')
                                  ? fmt::format("There is no option {}", headline(split(extra, '=').front(), 80))
                                  : fmt::format("\"{}\" is one argument too many", headline(extra, 80)));
        }
        return {};
    }

    Result<Json> arguments() const {
        Json all = Json::object();
        for (std::size_t index = 0; index < m_options.size(); ++index) {
            const auto& option = m_command.options[index];
            for (const auto& word : m_options[index]->results()) {
                auto value = TRY(readValue(option, word));
                Json& slot = (option.parent.empty() ? all : all[option.parent])[option.field];
                if (option.repeated) {
                    slot.push_back(std::move(value));
                } else {
                    slot = std::move(value);
                }
            }
        }
        return all;
    }

    const Command& m_command;
    CLI::App m_app;
    std::vector<CLI::Option*> m_options;
};

/// The words named a group, and none of its commands.
Result<Exit> explainGroup(const Session& session, const OptionParser& parser, std::vector<std::string> words) {
    std::erase(words, "--json");
    if (words.empty()) {
        if (!session.json) {
            err().write(parser.help());
        }
        return parser.usageError("A command is needed");
    }
    if (words.front() == "--version") {
        return session.report(Json{{"version", version()}},
                              [](const Json& /*result*/) { out().line(fmt::format("bazilion {}", version())); });
    }
    if (words.front() == "--help" || words.front() == "-h" || words.front() == "help") {
        out().write(parser.help());
        return Exit::Done;
    }
    return parser.usageError(fmt::format("There is no command \"{}\"", headline(words.front(), 80)));
}

Result<Exit> dispatch(Session& session, const Command& root, const std::vector<std::string>& words) {
    if (words.size() == 2 && words.front() == manualRequest) {
        out().write(TRY(manualText(session, root, words.back())));
        return Exit::Done;
    }
    const Command* command = &root;
    std::string path(root.name);
    std::vector<std::string> rest;
    for (const auto& word : words) {
        const bool onPath = std::ranges::all_of(rest, [](const std::string& each) { return each == "--json"; });
        if (const auto* next = onPath ? command->find(word) : nullptr) {
            command = next;
            path += ' ' + word;
        } else {
            rest.push_back(word);
        }
    }
    OptionParser parser(*command, path);
    if (!command->action) {
        return explainGroup(session, parser, rest);
    }
    auto arguments = TRY(parser.parse(session, rest));
    if (!arguments) {
        out().write(parser.help());
        return Exit::Done;
    }
    if (!command->question.empty() && (command->needsAnswer || personIsPresent())) {
        const auto& subject = stringAt(*arguments, command->options.front().field);
        TRY(session.confirm(fmt::format(fmt::runtime(command->question), subject)));
    }
    return command->action(session, std::move(*arguments));
}

} // namespace

Exit runCommandLine(const Command& root, const std::vector<std::string>& words) {
    Session session;
    if (!words.empty() && words.front() == completionRequest) {
        printCandidates(session, root, std::span(words).subspan(1));
        return Exit::Done;
    }
    // This guess stands when the line cannot be parsed.
    session.json = std::ranges::find(words, "--json") < std::ranges::find(words, "--");
    const auto result = dispatch(session, root, words);
    const auto exit = result ? *result : session.reportError(result.error());
    if (!out().flush() && (result || session.json)) {
        err().line("error: The output could not be written in full. Check where it goes, and the space there.");
        return Exit::Failed;
    }
    return exit;
}

} // namespace bazilion::cli
