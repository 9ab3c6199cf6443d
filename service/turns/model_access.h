#pragma once

#include "service/turns/services.h"

namespace bazilion {

struct OpenModel {
    ModelInfo facts;
    std::unique_ptr<Model> model;
};

/// Gets the key, or loads a model on this computer, and asks the server about its models unless it has lately.
Result<OpenModel> reachModel(Services& services, const Provider& provider, const std::string& id, std::stop_token stop);

/// Asks the provider's server, and stores what it tells.
Result<std::vector<ModelInfo>> refreshModels(Services& services, const Provider& provider, std::stop_token stop);

} // namespace bazilion
