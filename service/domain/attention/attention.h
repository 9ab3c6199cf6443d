#pragma once

#include "core/protocol/attention.h"
#include "core/protocol/commands.h"
#include "service/store/database.h"

// What needs the person, computed from its sources. An item's id is its kind, a colon, and the id of its source.
namespace bazilion::attention {

Result<std::vector<AttentionItem>> list(Transaction& tx, std::span<const CommandRequest> commands);
Status acknowledge(Transaction& tx, const AcknowledgeParams& params);
Status retry(Transaction& tx, const AttentionId& params);

} // namespace bazilion::attention
