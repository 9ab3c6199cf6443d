#include "service/api/http/operation.h"

#include "core/protocol/mail.h"
#include "core/text/strings.h"

namespace bazilion::rest {
namespace {

bool isPlaceholder(std::string_view segment) {
    return segment.starts_with('{');
}

std::string unescaped(std::string_view segment) {
    return QByteArray::fromPercentEncoding(QByteArray::fromRawData(segment.data(), std::ssize(segment))).toStdString();
}

/// A word of the query as its schema wants it. One that does not fit stays text, for the method to refuse.
Json typedWord(const Json& schema, std::string_view word) {
    const auto& type = stringAt(schema, "type");
    if (type == "boolean" && (word.empty() || word == "1" || word == "0")) {
        return word != "0";
    }
    if (type == "boolean" || type == "integer" || type == "number") {
        return parseJson(asciiLower(word)).value_or(Json(word));
    }
    return word;
}

Result<Json> bodyOf(const Request& request) {
    auto body = trimmed(request.body).empty() ? Json::object() : TRY(parseJson(request.body));
    if (!body.is_object()) {
        return fail(ErrorCode::InvalidInput, "The body must be a JSON object.");
    }
    return body;
}

Status addParameter(Json& params, const std::string& name, const Json& value) {
    if (params.contains(name) && params[name] != value) {
        return fail(ErrorCode::InvalidInput, "\"{}\" is given twice, with different values. Give it once.",
                    headline(name, 80));
    }
    params[name] = value;
    return {};
}

/// An input, an occurrence, an answer or a mail that waits for the person.
bool isHeld(const Json& result) {
    const auto& state = stringAt(result, result.contains("state") ? "state" : "status");
    return state == "held" || state == "answer_held" || state == nameOf(MailStatus::Limited);
}

} // namespace

std::vector<std::pair<std::string, std::string>> Operation::placeholders() const {
    std::vector<std::pair<std::string, std::string>> names;
    for (const auto segment : split(path, '/')) {
        if (isPlaceholder(segment)) {
            const auto name = segment.substr(1, segment.size() - 2);
            names.emplace_back(name, pathParameter.empty() ? name : pathParameter);
        }
    }
    return names;
}

bool Operation::matches(const Request& head) const {
    return verb == head.verb && std::ranges::equal(split(path, '/'), split(head.path, '/'),
                                                   [](std::string_view wanted, std::string_view given) {
                                                       return isPlaceholder(wanted) ? !given.empty() : wanted == given;
                                                   });
}

Result<Json> Operation::paramsOf(const Request& request) const {
    auto params = TRY(bodyOf(request));
    Json lists = Json::object();
    for (const auto& [name, word] : request.query) {
        const auto& schema = memberOf(memberOf(method.params, "properties"), name);
        if (stringAt(schema, "type") == "array") {
            lists[name].push_back(typedWord(memberOf(schema, "items"), word));
        } else {
            TRY(addParameter(params, name, typedWord(schema, word)));
        }
    }
    for (const auto& [name, list] : lists.items()) {
        TRY(addParameter(params, name, list));
    }
    const auto wanted = split(path, '/');
    const auto given = split(request.path, '/');
    const auto names = placeholders();
    for (std::size_t index = 0, used = 0; index < wanted.size(); ++index) {
        if (isPlaceholder(wanted[index])) {
            TRY(addParameter(params, names.at(used++).second, unescaped(given.at(index))));
        }
    }
    for (const auto name : withheld) {
        if (!memberOf(params, name).is_null()) {
            return fail(ErrorCode::Denied, "\"{}\" cannot be given over HTTP. Use the app or the command line.", name);
        }
    }
    return params;
}

Outcome<Reply> Operation::answer(const Call& call, const Json& params) const {
    if (serve) {
        return serve(call, params);
    }
    const auto result = TRY(call.invoke(method.name, params));
    if (method.name == rpc::mailSend.name && stringAt(result, "status") == nameOf(MailStatus::Denied)) {
        return fail(ErrorCode::Denied, "The mail was denied ({}). {}", stringAt(result, "reasonCode"),
                    stringAt(result, "reason"));
    }
    return jsonReply(result, verb == "POST" && isHeld(result) ? 202 : 200);
}

} // namespace bazilion::rest
