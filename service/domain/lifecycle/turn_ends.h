#pragma once

#include "service/domain/inputs/turn_records.h"

namespace bazilion::turn_ends {

/// Closes the turn, and with it decides its reply to the user, answers its open mail, and queues what it left unread.
/// Does nothing for an Agent that has been deleted.
Status conclude(Transaction& tx, const OpenTurn& turn, const TurnResult& result);

/// Whether a turn that took this input has ended.
Result<bool> anyFor(Transaction& tx, const std::string& inputId);
/// Whether one of the last hundred turns did. A turn's spare sandbox outlives its end by a moment.
Result<bool> usedLately(Transaction& tx, SandboxKind sandbox);

} // namespace bazilion::turn_ends
