#pragma once

#include "core/protocol/wire.h"
#include "service/api/http/call.h"

namespace bazilion::rest {

/// A verb and a path. A `{name}` in the path is the parameter of that name.
struct Operation {
    std::string_view verb;
    std::string_view path;
    /// Its method, or a name and schemas of its own where `serve` is set.
    MethodReference method;
    std::function<Outcome<Reply>(const Call&, const Json& params)> serve;
    /// Parameters of the method that only the socket may give.
    std::vector<std::string_view> withheld;
    /// The parameter that the path's one `{name}` stands for, if it is called otherwise.
    std::string_view pathParameter;
    std::string_view mediaType = "application/json";
    std::size_t maxBodyBytes = wire::maxRequestBytes;
    bool needsToken = true;

    bool takesBody() const { return verb != "GET" && verb != "DELETE"; }
    /// Each `{name}` of the path, with its parameter.
    std::vector<std::pair<std::string, std::string>> placeholders() const;
    bool matches(const Request& head) const;
    /// Gathers them from the path, the query and the body.
    Result<Json> paramsOf(const Request& request) const;
    /// Calls `serve`, or else the method.
    Outcome<Reply> answer(const Call& call, const Json& params) const;
};

/// An operation that is more than one call of a method. `Answer` is what the document says of its reply.
template <class Answer, class Params>
Operation ownOperation(std::string_view verb, std::string_view path, std::string name, std::string summary,
                       Outcome<Reply> (*serve)(const Call&, const Params&)) {
    return {verb,
            path,
            {std::move(name), std::move(summary), schemaOf<Params>(), schemaOf<Answer>()},
            [serve](const Call& call, const Json& params) -> Outcome<Reply> {
                return serve(call, TRY(fromJson<Params>(params, UnknownFields::Refuse)));
            }};
}

/// Every operation. A method that has none is for the socket alone. Of two paths that match, the first counts.
std::vector<Operation> allOperations(const Dispatcher& dispatcher);

// Its parts.
std::vector<Operation> methodOperations(const Dispatcher& dispatcher);
Operation chatOperation();
Operation uploadOperation();
std::vector<Operation> phoneOperations();

/// OpenAPI 3.1.
Json openApiDocument(std::span<const Operation> operations);

} // namespace bazilion::rest
