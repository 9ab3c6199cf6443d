#pragma once

#include "service/engine/message.h"

namespace bazilion::session_format {

// Version 3 of the session format of the Pi coding agent.

Json header(std::string_view id, Timestamp time, std::string_view workingDirectory);
Json encode(const Entry& entry, std::string_view parentId);
/// A kind of entry that we do not use comes back with neither a message nor a fact.
Entry decode(const Json& line);

} // namespace bazilion::session_format
