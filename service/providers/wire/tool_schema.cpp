#include "service/providers/wire/tool_schema.h"

#include "core/text/strings.h"

#include <algorithm>

namespace bazilion {
namespace {

class SchemaInliner {
public:
    explicit SchemaInliner(const Json& root) : m_root(root) {}

    Json schema(const Json& given, int depth) {
        if (given.is_array()) {
            Json all = Json::array();
            std::ranges::transform(given, std::back_inserter(all),
                                   [&](const Json& each) { return schema(each, depth + 1); });
            return all;
        }
        if (!given.is_object()) {
            return given;
        }
        Json plain = referredBy(stringAt(given, "$ref"), depth);
        for (const auto& [keyword, value] : given.items()) {
            if (isAmong(keyword, "properties", "patternProperties") && value.is_object()) {
                // These keys are the tool's names, whatever keyword they look like.
                Json& named = plain[keyword] = Json::object();
                for (const auto& [name, each] : value.items()) {
                    named[name] = schema(each, depth + 2);
                }
            } else if (isAmong(keyword, "items", "prefixItems", "additionalProperties", "anyOf", "oneOf", "allOf",
                               "not")) {
                plain[keyword] = schema(value, depth + 1);
            } else if (!keyword.starts_with('$') && keyword != "definitions") {
                plain[keyword] = value;
            }
        }
        return plain;
    }

private:
    template <class... Words>
    static bool isAmong(std::string_view word, Words... words) {
        return ((word == words) || ...);
    }

    Json referredBy(const std::string& reference, int depth) {
        // References to references can double a schema's size at each step.
        constexpr int maxReferences = 1000;
        constexpr int maxDepth = 32;
        if (!reference.starts_with("#/") || std::ranges::count(m_open, reference) > 0 || depth > maxDepth ||
            ++m_followed > maxReferences) {
            return Json::object();
        }
        const Json* target = &m_root;
        for (const auto step : split(std::string_view(reference).substr(2), '/')) {
            target = &memberOf(*target, replaceAll(replaceAll(step, "~1", "/"), "~0", "~"));
        }
        m_open.push_back(reference);
        auto plain = schema(target->is_object() ? *target : Json::object(), depth + 1);
        m_open.pop_back();
        return plain;
    }

    const Json& m_root;
    std::vector<std::string> m_open;
    int m_followed = 0;
};

} // namespace

Json portableSchema(const Json& schema) {
    auto plain = SchemaInliner(schema).schema(schema.is_object() ? schema : Json::object(), 0);
    if (!plain["properties"].is_object()) {
        plain["properties"] = Json::object();
    }
    for (const auto* choice : {"allOf", "anyOf", "oneOf"}) {
        for (const Json& branch : Json(arrayAt(plain, choice))) {
            if (const Json& more = memberOf(branch, "properties"); more.is_object()) {
                plain["properties"].insert(more.begin(), more.end());
            }
        }
        plain.erase(choice);
    }
    plain["type"] = "object";
    return plain;
}

} // namespace bazilion
