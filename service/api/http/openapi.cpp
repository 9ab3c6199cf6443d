#include "core/base/version.h"
#include "core/protocol/mail.h"
#include "core/text/strings.h"
#include "service/api/http/operation.h"

namespace bazilion::rest {
namespace {

struct ErrorBody {
    std::string error;
    ErrorCode code = ErrorCode::Internal;

    static constexpr auto fields() {
        return std::tuple{field("error", &ErrorBody::error, "The cause and the remedy"),
                          field("code", &ErrorBody::code)};
    }
};

bool isRequired(const Json& schema, const std::string& name) {
    const auto& required = arrayAt(schema, "required");
    return std::find(required.begin(), required.end(), Json(name)) != required.end();
}

/// A reply has null for a member that is missing.
Json withNulls(Json schema) {
    if (schema.contains("items")) {
        schema["items"] = withNulls(schema["items"]);
    }
    if (!schema.contains("properties")) {
        return schema;
    }
    for (const auto& [name, property] : schema["properties"].items()) {
        property = withNulls(property);
        if (!isRequired(schema, name) && property.contains("type")) {
            property["type"] = Json::array({property["type"], "null"});
            if (property.contains("enum")) {
                property["enum"].push_back(nullptr);
            }
        }
    }
    return schema;
}

Json contentOf(std::string_view mediaType, const Json& schema) {
    return {{std::string(mediaType), {{"schema", schema}}}};
}

void addParameters(Json& described, const Operation& operation) {
    const auto& schema = operation.method.params;
    auto properties = memberOf(schema, "properties");
    for (const auto name : operation.withheld) {
        properties.erase(std::string(name));
    }
    const auto add = [&](const std::string& name, const char* place, bool required, const Json& property) {
        described["parameters"].push_back(
            {{"name", name}, {"in", place}, {"required", required}, {"schema", property}});
    };
    for (const auto& [name, parameter] : operation.placeholders()) {
        add(name, "path", true, properties.at(parameter));
        properties.erase(parameter);
    }
    auto required = Json::array();
    for (const auto& [name, property] : properties.items()) {
        if (!operation.takesBody()) {
            add(name, "query", isRequired(schema, name), property);
        } else if (isRequired(schema, name)) {
            required.push_back(name);
        }
    }
    if (operation.takesBody() && !properties.empty()) {
        const Json body{
            {"type", "object"}, {"properties", properties}, {"required", required}, {"additionalProperties", false}};
        described["requestBody"] = {{"required", !required.empty()}, {"content", contentOf("application/json", body)}};
    }
}

Json responsesOf(const Operation& operation) {
    const auto& method = operation.method;
    const auto result = withNulls(method.result);
    Json responses{{"200", {{"description", "Done"}, {"content", contentOf(operation.mediaType, result)}}},
                   {"default", {{"$ref", "#/components/responses/Error"}}}};
    const bool isChat = method.name == rpc::chatSend.name;
    const auto held = isChat ? withNulls(schemaOf<Input>()) : result;
    if (isChat) {
        responses["200"]["content"].update(contentOf("application/json", held));
    }
    constexpr std::array attempts{rpc::chatSend.name, rpc::chatContinue.name, rpc::mailSend.name, rpc::triggerRun.name,
                                  rpc::questionAnswer.name};
    if (std::ranges::count(attempts, method.name) > 0) {
        responses["202"] = {{"description", "Held until a person decides"},
                            {"content", contentOf("application/json", held)}};
    }
    return responses;
}

} // namespace

Json openApiDocument(std::span<const Operation> operations) {
    Json document{{"openapi", "3.1.0"}, {"info", {{"title", "Bazilion"}, {"version", version()}}}};
    document["security"].push_back({{"token", Json::array()}});
    auto& components = document["components"];
    components["securitySchemes"]["token"] = {{"type", "http"}, {"scheme", "bearer"}};
    components["responses"]["Error"] = {{"description", "Refused or failed"},
                                        {"content", contentOf("application/json", schemaOf<ErrorBody>())}};
    for (const auto& operation : operations) {
        const auto& name = operation.method.name;
        Json described{{"operationId", name},
                       {"summary", operation.method.summary},
                       {"tags", Json::array({name.substr(0, name.find('.'))})},
                       {"responses", responsesOf(operation)}};
        addParameters(described, operation);
        if (!operation.needsToken) {
            described["security"] = Json::array();
        }
        document["paths"][std::string(operation.path)][asciiLower(operation.verb)] = std::move(described);
    }
    return document;
}

} // namespace bazilion::rest
