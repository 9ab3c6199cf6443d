#pragma once

#include <string>

namespace bazilion::mcp {

/// `mcp__<server>__<tool>`: at most 64 letters, digits, `_` and `-`. A name that had to be changed ends in a hash of
/// the two as they were, so it is distinct, and the same whatever other tools there are.
std::string offeredName(std::string_view server, std::string_view tool);

} // namespace bazilion::mcp
