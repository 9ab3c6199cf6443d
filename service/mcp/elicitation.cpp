#include "service/mcp/elicitation.h"

#include "core/text/strings.h"
#include "core/text/utf8.h"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace bazilion::mcp {
namespace {

constexpr std::size_t maxChoices = 4;

/// `decline` or `cancel`, which ends the whole form.
using FormEnd = std::string_view;

struct FormOption {
    std::string label;
    std::expected<Json, FormEnd> value; ///< Null leaves the field out.
};

std::string plainText(const Json& value) {
    return value.is_string() ? value.get<std::string>() : toText(value);
}

/// The values that a field, or an item of a list, may take, if it names them.
std::vector<FormOption> optionsOf(const Json& schema) {
    if (stringAt(schema, "type") == "boolean") {
        return {{"Yes", Json(true)}, {"No", Json(false)}};
    }
    std::vector<FormOption> options;
    for (const Json& value : arrayAt(schema, "enum")) {
        options.push_back({plainText(value), value});
    }
    for (const Json& option : arrayAt(schema, schema.contains("oneOf") ? "oneOf" : "anyOf")) {
        const auto& value = memberOf(option, "const");
        options.push_back({option.contains("title") ? stringAt(option, "title") : plainText(value), value});
    }
    return options;
}

/// Nothing when the text does not fit the field.
std::optional<Json> valueFromText(const Json& schema, std::string_view typed) {
    const auto& type = stringAt(schema, "type");
    const auto text = trimmed(typed);
    if (type == "array") {
        auto items = Json::array();
        for (const auto part : split(text, ',')) {
            const auto item = valueFromText(memberOf(schema, "items"), part);
            if (!item) {
                return std::nullopt;
            }
            items.push_back(*item);
        }
        return items;
    }
    if (const auto options = optionsOf(schema); !options.empty()) {
        const auto found = std::ranges::find_if(options, [wanted = foldCase(text)](const FormOption& option) {
            return foldCase(option.label) == wanted || foldCase(plainText(*option.value)) == wanted;
        });
        return found == options.end() ? std::nullopt : std::optional(*found->value);
    }
    if (type != "number" && type != "integer") {
        return Json(text);
    }
    const auto number = parseJson(text).value_or(Json());
    const auto& least = memberOf(schema, "minimum");
    const auto& most = memberOf(schema, "maximum");
    const bool fits = (type == "number" ? number.is_number() : number.is_number_integer()) &&
                      !(least.is_number() && number < least) && !(most.is_number() && number > most);
    return fits ? std::optional(number) : std::nullopt;
}

std::string howToType(const Json& schema) {
    const auto& type = stringAt(schema, "type");
    const auto options = optionsOf(type == "array" ? memberOf(schema, "items") : schema);
    if (!options.empty()) {
        return fmt::format(
            "Type {} of: {}", type == "array" ? "any, with commas," : "one",
            headline(fmt::to_string(fmt::join(options | std::views::transform(&FormOption::label), ", ")), 800));
    }
    if (type != "number" && type != "integer") {
        return "Type your answer.";
    }
    const auto bound = [&](const char* key, const char* words) {
        return memberOf(schema, key).is_number() ? words + toText(memberOf(schema, key)) : "";
    };
    return fmt::format("Type a {}number{}{}.", type == "integer" ? "whole " : "", bound("minimum", " from "),
                       bound("maximum", " up to "));
}

std::expected<Json, FormEnd> askField(const std::string& opening, const std::string& name, const Json& schema,
                                      bool isRequired, const Ask& ask) {
    auto options = optionsOf(schema);
    const bool isTyped = options.empty() || options.size() > maxChoices;
    if (isTyped) {
        options.clear();
        if (const auto& fallback = memberOf(schema, "default"); !fallback.is_null()) {
            options.push_back({"Use " + plainText(fallback), fallback});
        }
    }
    if (!isRequired) {
        options.push_back({"Leave it out", Json()});
    }
    options.push_back({"Decline the request", std::unexpected("decline")});
    if (options.size() < 2) {
        options.push_back({"Not now", std::unexpected("cancel")});
    }
    options.resize(std::min(options.size(), maxChoices));
    const auto& description = stringAt(schema, "description");
    Question draft{.prompt = fmt::format("{}\n\n{}{}{}", opening,
                                         headline(schema.contains("title") ? stringAt(schema, "title") : name, 200),
                                         description.empty() ? "" : ": " + headline(description, 600),
                                         isTyped ? '\n' + howToType(schema) : "")};
    for (const auto& option : options) {
        draft.choices.push_back({trimmed(option.label).empty() ? "\"\"" : headline(option.label, 200)});
    }
    constexpr int maxTries = 3;
    for (int tries = 0; tries < maxTries; ++tries) {
        const auto question = ask(draft);
        if (!question || question->state != QuestionState::Answered) {
            break;
        }
        if (question->choice) {
            return options.at(static_cast<std::size_t>(*question->choice)).value;
        }
        if (auto value = valueFromText(schema, question->text.value_or(""))) {
            return std::move(*value);
        }
        draft.prompt.insert(0, tries == 0 ? "That answer does not fit. " : "");
    }
    return std::unexpected("cancel");
}

} // namespace

Json elicitByAsking(std::string_view server, const Json& request, const Ask& ask) {
    constexpr std::size_t maxFields = 30;
    const auto& schema = memberOf(request, "requestedSchema");
    const auto& fields = memberOf(schema, "properties");
    if (!ask || stringAt(request, "mode") == "url" || fields.size() > maxFields) {
        return {{"action", "cancel"}};
    }
    const auto opening =
        fmt::format("The MCP server \"{}\" asks: {}", server, utf8Prefix(stringAt(request, "message"), 2000));
    auto content = Json::object();
    if (fields.empty()) {
        const auto question = ask({.prompt = opening, .choices = {{"Accept"}, {"Decline"}}});
        if (!question || question->state != QuestionState::Answered || question->choice != 0) {
            return {{"action", question && question->state == QuestionState::Answered ? "decline" : "cancel"}};
        }
    }
    for (const auto& [name, field] : fields.items()) {
        const auto value =
            askField(opening, name, field, std::ranges::count(arrayAt(schema, "required"), Json(name)) > 0, ask);
        if (!value) {
            return {{"action", value.error()}};
        }
        if (!value->is_null()) {
            content[name] = *value;
        }
    }
    return elicitFromAnswers(request, content);
}

Json elicitFromAnswers(const Json& request, const Json& answers) {
    auto content = Json::object();
    for (const auto& [name, field] : memberOf(memberOf(request, "requestedSchema"), "properties").items()) {
        if (const auto& value = answers.contains(name) ? answers[name] : memberOf(field, "default"); !value.is_null()) {
            content[name] = value;
        }
    }
    return {{"action", "accept"}, {"content", content}};
}

} // namespace bazilion::mcp
