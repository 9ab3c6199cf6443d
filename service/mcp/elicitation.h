#pragma once

#include "core/base/json.h"
#include "core/protocol/questions.h"

#include <functional>

// Answers to a server's request for input. Each takes the params of `elicitation/create` and returns its result.
namespace bazilion::mcp {

using Ask = std::function<Result<Question>(const Question& draft)>;

/// A question for each field of the form. Without `ask`, nobody is there, and the request is cancelled.
Json elicitByAsking(std::string_view server, const Json& request, const Ask& ask);

/// Accepts with these values, and the form's defaults for the rest.
Json elicitFromAnswers(const Json& request, const Json& answers);

} // namespace bazilion::mcp
