#pragma once

#include "core/base/result.h"

#include <functional>

// What stands for something else in an MCP server's stored command, address, variables and headers.
namespace bazilion {

/// Replaces `${NAME}`, `${env:NAME}` and `${NAME:-default}` by the service's variables.
Result<std::string> withVariables(std::string_view text);

/// Stands for a key that was moved out of a longer text, into the vault under `what`.
std::string sealedPart(std::string_view what);
Result<std::string> withSealedParts(std::string_view text,
                                    const std::function<Result<std::string>(std::string_view what)>& fill);
std::string withKeysHidden(const std::string& stored);

} // namespace bazilion
