#include "app/cli/framework/command.h"

#include <cassert>

namespace bazilion::cli {
namespace {

Status completeItems(Session& session, Json& items, std::string_view wholeItem) {
    for (auto& item : items) {
        if (flagAt(item, "truncated")) {
            item = TRY(session.callRaw(wholeItem, {{"id", item["id"]}}));
        }
    }
    return {};
}

auto optionFor(std::vector<Option>& options, std::string_view field) {
    const auto found = std::ranges::find(options, field, &Option::field);
    assert(found != options.end());
    return found;
}

} // namespace

std::string Option::spelling() const {
    std::string text = positional ? "" : "--";
    for (const char character : alias.empty() ? field : alias) {
        if (std::isupper(character) != 0) {
            text += '-';
        }
        text += static_cast<char>(positional ? std::toupper(character) : std::tolower(character));
    }
    return value == Value::TextFile ? text + "-file" : text;
}

Command&& Command::positional(std::initializer_list<std::string_view> fields) && {
    for (const auto field : fields) {
        optionFor(options, field)->positional = true;
    }
    return std::move(*this);
}

Command&& Command::without(std::string_view field) && {
    options.erase(optionFor(options, field));
    return std::move(*this);
}

Command&& Command::withoutChoice(std::string_view field, std::string_view choice) && {
    std::erase(optionFor(options, field)->choices, choice);
    return std::move(*this);
}

Command&& Command::taking(std::string_view field, Value value, std::string_view description) && {
    auto& option = *optionFor(options, field);
    option.value = value;
    option.description = description.empty() ? option.description : description;
    return std::move(*this);
}

Command&& Command::requiring(std::string_view field) && {
    optionFor(options, field)->required = true;
    return std::move(*this);
}

Command&& Command::renaming(std::string_view field, std::string_view alias) && {
    optionFor(options, field)->alias = alias;
    return std::move(*this);
}

Command&& Command::asking(std::string_view text) && {
    question = text;
    return std::move(*this).askingItself();
}

Command&& Command::askingAtTerminal(std::string_view text) && {
    needsAnswer = false;
    return std::move(*this).asking(text);
}

Command&& Command::askingItself() && {
    asks = true;
    return std::move(*this);
}

const Command* Command::find(std::string_view word) const {
    const auto found = std::ranges::find(commands, word, &Command::name);
    return found == commands.end() ? nullptr : &*found;
}

Value detail::valueOfTextField(std::string_view field) {
    if (field == "agent") {
        return Value::Agent;
    }
    if (field == "team") {
        return Value::Team;
    }
    if (field == "source" || field == "target") {
        return Value::Endpoint;
    }
    return field == "profile" ? Value::Profile : Value::Text;
}

Command detail::forwarding(Command command, std::string_view method, bool listsItems, ReplyPrinter print,
                           std::string_view wholeItem) {
    const bool cutsList =
        listsItems && std::ranges::find(command.options, "limit", &Option::field) == command.options.end();
    if (cutsList) {
        command.options.push_back({.field = "limit", .description = "At most this many", .value = Value::Integer});
    }
    command.action = [method, cutsList, wholeItem, print = std::move(print)](Session& session,
                                                                             Json arguments) -> Result<Exit> {
        const auto limit = integerAt(arguments, "limit");
        const bool limited = cutsList && arguments.erase("limit") > 0;
        auto reply = TRY(session.callRaw(method, arguments));
        if (limited && limit < std::ssize(arrayAt(reply, "items"))) {
            reply["items"].erase(reply["items"].begin() + limit, reply["items"].end());
        }
        if (session.json) {
            TRY(wholeItem.empty() ? Status() : completeItems(session, reply["items"], wholeItem));
            out().json(reply);
        } else {
            TRY(print(reply, arguments));
        }
        return Exit::Done;
    };
    return command;
}

} // namespace bazilion::cli
