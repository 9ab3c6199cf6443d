#pragma once

#include "core/protocol/queue.h"
#include "service/net/address_guard.h"
#include "service/tools/tool.h"

namespace bazilion {

class Transaction;

namespace web_tools {

/// Only a local turn's can be lifted.
Result<AddressGuard> guardOf(Database& database, TurnKind kind);
Result<bool> canSearch(Transaction& tx);

Tool webFetch();
Tool webSearch();

} // namespace web_tools
} // namespace bazilion
