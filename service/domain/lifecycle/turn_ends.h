#pragma once

#include "service/domain/inputs/turn_records.h"

namespace bazilion::turn_ends {

/// Closes the turn, and with it decides its reply to the user, answers its open mail, and queues what it left unread.
/// Does nothing for an Agent that has been deleted.
Status conclude(Transaction& tx, const OpenTurn& turn, const TurnResult& result);

} // namespace bazilion::turn_ends
