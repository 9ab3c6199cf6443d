#pragma once

#include "service/providers/endpoint.h"

namespace bazilion {

/// The server's models, with all that it tells of them. `NotFound` where it has no list.
Result<std::vector<ModelInfo>> askForModels(const Endpoint& endpoint, HttpClient& http, std::stop_token stop,
                                            Milliseconds patience = std::chrono::seconds(30));

} // namespace bazilion
