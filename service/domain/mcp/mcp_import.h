#pragma once

#include "core/protocol/mcp.h"

namespace bazilion::mcp_servers {

/// The servers of an `mcpServers` block, as other programs keep it and as READMEs quote it: with comments, under VS
/// Code's `servers`, or without its outer braces. Each is checked.
Result<std::vector<AddMcpServerParams>> parseBlock(std::string_view text);

} // namespace bazilion::mcp_servers
