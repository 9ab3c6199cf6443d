#pragma once

#include "service/platform/process.h"

namespace bazilion {

struct SiftedEnvironment {
    Environment harmless;
    std::vector<std::string> secrets; ///< The values of the rest, and the passwords within addresses.
};

/// Takes out the variables whose names say that they hold a credential, such as `OPENAI_API_KEY` or `GH_TOKEN`.
SiftedEnvironment siftSecrets(const Environment& environment);

struct TextRange {
    std::size_t start = 0;
    std::size_t length = 0;
};

/// The credentials in an argument or an address, in order and apart: a login's password, the value of a name that marks
/// one, and a key of a well-known form. `option` is the argument before, such as `--api-key`.
std::vector<TextRange> secretsWithin(std::string_view text, std::string_view option);

} // namespace bazilion
