#pragma once

#include "service/providers/endpoint.h"

namespace bazilion {

// What went wrong with a provider, in words for a person. No message holds the key.

ModelFailure connectionFailure(const Endpoint& endpoint, const HttpFailure& failure);
ModelFailure refusalFailure(const Endpoint& endpoint, const HttpResponse& response, Timestamp now);
/// An error that arrived inside a stream, after status 200.
ModelFailure streamFailure(const Endpoint& endpoint, const Json& error);
/// The answer is not what this API sends; `what` completes "…, but <what>".
ModelFailure nonsenseFailure(const Endpoint& endpoint, std::string_view what);

/// In any letter case; the phrases are in lower case.
bool mentionsAny(std::string_view words, std::initializer_list<std::string_view> phrases);

} // namespace bazilion
