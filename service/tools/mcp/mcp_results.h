#pragma once

#include "service/engine/agent_loop.h"

namespace bazilion {

/// Keeps a file that a model cannot take, and says where tools find it.
using FileKeeper = std::function<Result<std::string>(const std::string& name, std::string_view bytes)>;

/// A `CallToolResult` as text and images. Without `keep`, other files are only described.
ToolOutcome outcomeOfMcpResult(const Json& result, std::stop_token stop, const FileKeeper& keep = {});

} // namespace bazilion
