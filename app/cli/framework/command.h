#pragma once

#include "app/cli/framework/session.h"

namespace bazilion::cli {

/// What an option's value is: it decides how the word is read, and what the shell offers for it.
/// A `TextFile` stands for its content, a `File` for its path, and a `Path` for its absolute path. `AnyAgent` may be an
/// archived one. A `TimeAsTyped` is left to the command, which knows its zone.
enum class Value {
    Flag,
    Text,
    Integer,
    Time,
    Folder,
    File,
    TextFile,
    Agent,
    AnyAgent,
    Endpoint,
    Team,
    Profile,
    Template,
    Provider,
    Setting,
    Approval,
    Notice,
    Chain,
    TimeAsTyped,
    TimeZone,
    Note,
    HomeFile,
    Skill,
    Trigger,
    DeliveredFile,
    Question,
    Lesson,
    Decimal,
    Path,
    LocalModel,
    McpServer
};

struct Option {
    std::string_view field;
    std::string_view description;
    Value value = Value::Text;
    std::vector<std::string_view> choices;
    bool required = false;
    bool repeated = false;
    bool positional = false;
    /// The field of the params that holds this one, if it is nested.
    std::string_view parent;
    /// In place of the field's name.
    std::string_view alias;

    /// `--context-window`, or `NAME` for a positional one.
    std::string spelling() const;
};

/// A group of commands, or one command. Parsing, help and completion all read this tree.
struct Command {
    /// Gets the options that were given, by field name.
    using Action = std::function<Result<Exit>(Session&, Json arguments)>;

    /// These fields, which must be in this order in the record, are given without a flag.
    Command&& positional(std::initializer_list<std::string_view> fields) &&;
    Command&& without(std::string_view field) &&;
    Command&& withoutChoice(std::string_view field, std::string_view choice) &&;
    Command&& taking(std::string_view field, Value value, std::string_view description = {}) &&;
    Command&& requiring(std::string_view field) &&;
    Command&& renaming(std::string_view field, std::string_view alias) &&;
    /// Asks before it runs. `{}` stands for the first argument.
    Command&& asking(std::string_view text) &&;
    /// The same for what can be set up again: with no terminal it runs unasked.
    Command&& askingAtTerminal(std::string_view text) &&;
    /// Its action asks, with `Session::confirm`, once it has read what the question is about.
    Command&& askingItself() &&;

    const Command* find(std::string_view word) const;

    std::string_view name;
    std::string_view summary;
    std::vector<Command> commands;
    std::vector<Option> options;
    Action action;
    std::string_view question;
    bool asks = false;
    bool needsAnswer = true;
};

namespace detail {

/// A field that is called "agent", "team" or "profile" names one. "source" and "target" are endpoints.
Value valueOfTextField(std::string_view field);

template <class T>
void describeType(Option& option) {
    if constexpr (isOptional<T> || isList<T>) {
        option.repeated = isList<T>;
        describeType<typename T::value_type>(option);
    } else if constexpr (NamedEnum<T>) {
        const auto names = enumNames(T{});
        option.choices.assign(names.begin(), names.end());
    } else if constexpr (std::is_same_v<T, bool>) {
        option.value = Value::Flag;
    } else if constexpr (std::is_same_v<T, double>) {
        option.value = Value::Decimal;
    } else if constexpr (std::is_same_v<T, Timestamp>) {
        option.value = Value::Time;
    } else {
        option.value = std::is_same_v<T, std::int64_t> ? Value::Integer : valueOfTextField(option.field);
    }
}

/// An option for each field. Those of a nested record, a persona, are read from files.
template <Record Params>
std::vector<Option> optionsOf() {
    std::vector<Option> options;
    forEachField<Params>([&]<class F>(const F& each) {
        if constexpr (Record<typename F::Type>) {
            for (auto& nested : optionsOf<typename F::Type>()) {
                nested.parent = each.name;
                nested.value = Value::TextFile;
                options.push_back(std::move(nested));
            }
        } else {
            options.push_back({.field = each.name, .description = each.description, .required = each.required});
            describeType<typename F::Type>(options.back());
        }
    });
    return options;
}

using ReplyPrinter = std::function<Status(const Json& reply, const Json& arguments)>;
Command forwarding(Command command, std::string_view method, bool listsItems, ReplyPrinter print,
                   std::string_view wholeItem = {});

} // namespace detail

/// `--limit`, for a list that is more than one call.
template <class T>
void keepFirst(Items<T>& list, std::optional<std::int64_t> limit) {
    if (limit && *limit < std::ssize(list.items)) {
        list.items.erase(list.items.begin() + *limit, list.items.end());
    }
}

/// A command whose options are the fields of `Params`.
template <Record Params>
Command command(std::string_view name, std::string_view summary, Result<Exit> (*run)(Session&, const Params&)) {
    return {.name = name,
            .summary = summary,
            .options = detail::optionsOf<Params>(),
            .action = [run](Session& session, const Json& arguments) -> Result<Exit> {
                return run(session, TRY(fromJson<Params>(arguments)));
            }};
}

/// A command that is one call. With `--json` it prints the reply as it came. A list takes `--limit`.
/// `wholeItem` is the method that gives all of an item whose text the list cuts.
template <class Params, class Reply>
Command calling(std::string_view name, const Method<Params, Reply>& method,
                std::type_identity_t<void (*)(const Reply&)> print, std::string_view wholeItem = {}) {
    return detail::forwarding(
        {.name = name, .summary = method.summary, .options = detail::optionsOf<Params>()}, method.name,
        requires(Reply reply) { reply.items; },
        [print](const Json& reply, const Json& /*arguments*/) -> Status {
            print(TRY(fromJson<Reply>(reply)));
            return {};
        },
        wholeItem);
}

/// The same for a call that people need only a sentence about. `{}` stands for the first argument.
template <class Params, class Reply>
Command calling(std::string_view name, const Method<Params, Reply>& method, std::string_view sentence) {
    return detail::forwarding({.name = name, .summary = method.summary, .options = detail::optionsOf<Params>()},
                              method.name, false, [sentence](const Json& /*reply*/, const Json& arguments) -> Status {
                                  const auto first = std::get<0>(Params::fields()).name;
                                  out().line(fmt::format(fmt::runtime(sentence), stringAt(arguments, first)));
                                  return {};
                              });
}

} // namespace bazilion::cli
