#pragma once

#include "service/turns/services.h"

namespace bazilion {

/// Those that were set, else those that its server names, else the catalogue's.
Result<std::vector<ModelInfo>> modelsOf(Services& services, const Provider& provider, std::stop_token stop);

/// Without a key it uses the one that a turn would send to that very address.
Result<std::vector<ModelInfo>> probeServer(Services& services, const ProbeProviderParams& params, std::stop_token stop);

/// Sends no key. Without addresses it looks at those in `BAZILION_LOCAL_SERVERS`, else at the local presets'.
Result<std::vector<FoundServer>> detectServers(Services& services, const DetectParams& params, std::stop_token stop);

Result<ProviderTest> testProvider(Services& services, const TestProviderParams& params, std::stop_token stop);

} // namespace bazilion
