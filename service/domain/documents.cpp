#include "service/domain/documents.h"

#include "core/text/strings.h"

namespace bazilion::documents {

Result<Json> parse(std::string_view text, std::string_view kind) {
    const auto clean = decodeTextFile(text);
    if (trimmed(clean).empty()) {
        return fail(ErrorCode::InvalidInput, "The file is empty. Choose an exported {} file.", kind);
    }
    auto json = parseJson(clean);
    if (!json) {
        return fail(json.error().code, "The file was not imported. {} Mend it, or export it again.",
                    json.error().message);
    }
    if (const auto& found = stringAt(*json, "kind"); asciiLower(trimmed(found)) != kind) {
        return fail(ErrorCode::InvalidInput,
                    "This is not a {} file: its \"kind\" is {}. Choose one that was exported as such.", kind,
                    found.empty() ? "missing" : fmt::format("\"{}\"", headline(found, 80)));
    }
    if (memberOf(*json, "version") != 1 && stringAt(*json, "version") != "1") {
        return fail(
            ErrorCode::InvalidInput,
            "The file's \"version\" is {}, and this Bazilion reads version 1. Upgrade it, or export the file again.",
            headline(toText(memberOf(*json, "version")), 20));
    }
    return json;
}

Document write(const Json& content, std::string_view kind) {
    nlohmann::ordered_json file{{"kind", kind}, {"version", 1}};
    // The long lists go last.
    for (const bool lists : {false, true}) {
        for (auto member = content.rbegin(); member != content.rend(); ++member) {
            if (member->is_array() == lists && !member->is_null()) {
                file[member.key()] = *member;
            }
        }
    }
    return {file.dump(2, ' ', false, Json::error_handler_t::replace) + '\n'};
}

} // namespace bazilion::documents
