#pragma once

#include "core/protocol/commands.h"
#include "service/store/database.h"

namespace bazilion::telegram {

/// Tells the owner of the approvals, stopped chains and failed background work that are new in Attention, and withdraws
/// the buttons of what has left it. No alert holds an Agent's words.
Status followAttention(Transaction& tx, std::span<const CommandRequest> commands);

} // namespace bazilion::telegram
