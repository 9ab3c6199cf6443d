#pragma once

#include "service/store/database.h"

#include <map>

// How the files that an Agent has read or written stood then, across its conversations.
namespace bazilion::seen_files {

/// By real path.
using Stamps = std::map<std::string, std::string>;

/// Keeps the Agent's newest 10,000.
Status remember(Transaction& tx, const std::string& agentId, const Stamps& stamps);
Result<std::optional<std::string>> stampOf(Transaction& tx, const std::string& agentId, const std::string& path);

} // namespace bazilion::seen_files
