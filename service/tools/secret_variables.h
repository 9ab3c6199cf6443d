#pragma once

#include "service/platform/process.h"

namespace bazilion {

struct SiftedEnvironment {
    Environment harmless;
    std::vector<std::string> secrets; ///< The values of the rest, and the passwords within addresses.
};

/// Takes out the variables whose names say that they hold a credential, such as `OPENAI_API_KEY` or `GH_TOKEN`.
SiftedEnvironment siftSecrets(const Environment& environment);

} // namespace bazilion
