#include "core/base/json.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace bazilion {
namespace {

bool nestsTooDeeply(std::string_view text) {
    // Far quicker than following the strings, and enough for nearly every text. '[' and '{' differ in one bit.
    if (std::ranges::count_if(text, [](char character) { return (character | 0x20) == '{'; }) <= maxJsonDepth) {
        return false;
    }
    int depth = 0;
    bool inString = false;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const char character = text[index];
        if (character == '"') {
            inString = !inString;
        } else if (inString) {
            index += character == '\\' ? 1 : 0;
        } else if (character == ']' || character == '}') {
            --depth;
        } else if ((character == '[' || character == '{') && ++depth > maxJsonDepth) {
            return true;
        }
    }
    return false;
}

} // namespace

Result<Json> parseJson(std::string_view text) {
    if (nestsTooDeeply(text)) {
        return fail(ErrorCode::LimitExceeded, "The JSON nests deeper than {} levels. Flatten it.", maxJsonDepth);
    }
    try {
        return Json::parse(text);
    } catch (const Json::parse_error& error) {
        // The library's own message quotes the input, which may be a secret or megabytes long.
        const auto before = text.substr(0, error.byte - 1);
        return fail(ErrorCode::InvalidInput, "This is not valid JSON: it goes wrong at line {}, column {}.",
                    std::ranges::count(before, '\n') + 1, before.size() - before.rfind('\n'));
    } catch (const Json::out_of_range&) {
        return fail(ErrorCode::InvalidInput, "The JSON holds a number that is too large.");
    }
}

std::string toText(const Json& value) {
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

const Json& memberOf(const Json& object, std::string_view name) {
    static const Json null;
    // Most names differ in length, which a search of the tree cannot make use of.
    if (constexpr std::size_t fewMembers = 8; object.is_object() && object.size() <= fewMembers) {
        const auto& members = object.get_ref<const Json::object_t&>();
        const auto found = std::ranges::find_if(members, [&](const auto& member) { return member.first == name; });
        return found == members.end() ? null : found->second;
    }
    const auto found = object.find(name);
    return found == object.end() ? null : *found;
}

const std::string& stringAt(const Json& object, std::string_view name) {
    static const std::string empty;
    const Json& value = memberOf(object, name);
    return value.is_string() ? value.get_ref<const std::string&>() : empty;
}

std::int64_t integerAt(const Json& object, std::string_view name) {
    const Json& value = memberOf(object, name);
    return value.is_number_integer() ? value.get<std::int64_t>() : 0;
}

bool flagAt(const Json& object, std::string_view name) {
    return memberOf(object, name) == true;
}

const Json& arrayAt(const Json& object, std::string_view name) {
    static const Json empty = Json::array();
    const Json& value = memberOf(object, name);
    return value.is_array() ? value : empty;
}

} // namespace bazilion
