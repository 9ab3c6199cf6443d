#pragma once

#include "core/protocol/telegram.h"
#include "service/store/database.h"

// The bot, its one owner, the pause, and how far its updates have been handled.
namespace bazilion::telegram {

struct Account {
    bool paused = false;
    std::optional<std::string> botName;
    std::optional<std::int64_t> ownerId; ///< Also the id of the private chat.
    std::optional<std::string> ownerName;
    std::optional<Timestamp> pairedAt;
    std::optional<Timestamp> codeExpiresAt;
};

Result<Account> accountOf(Transaction& tx);
void announce(Transaction& tx);

/// The token has turned out to be this bot's. Another bot than before has no owner.
Status meetBot(Transaction& tx, std::int64_t id, const std::string& name, const std::string& server);

/// It replaces any earlier code. Only its hash is stored.
Result<TelegramPairing> newCode(Transaction& tx);
/// False unless `text` is the code, in any letter case, and that has neither expired nor been used.
Result<bool> pairWith(Transaction& tx, std::string_view text, std::int64_t userId, const std::string& name);
Status unpair(Transaction& tx);

/// While it is paused, what is to be sent waits in the outbox.
Status setPaused(Transaction& tx, bool paused);
/// For a home that has been restored. Its outbox is emptied, since that has been sent after the backup was made.
Status pauseAfterRestore(Transaction& tx);

/// The id of the first update that has not been handled, if that is known.
Result<std::optional<std::int64_t>> nextUpdate(Transaction& tx);
Status markHandled(Transaction& tx, std::int64_t updateId);

} // namespace bazilion::telegram
