#include "service/domain/telegram/account.h"

#include "core/text/strings.h"
#include "service/platform/digest.h"

#include <QRandomGenerator>

namespace bazilion::telegram {
namespace {

std::string hashOfCode(std::string_view typed) {
    auto code = asciiLower(typed);
    std::erase_if(code, [](char each) { return each == '-' || each == ' '; });
    return sha256Hex(code);
}

Status emptyOutbox(Transaction& tx) {
    TRY(tx.sql.run("DELETE FROM telegram_outbox"));
    return tx.sql.run("DELETE FROM telegram_cards WHERE message_id IS NULL");
}

} // namespace

Result<Account> accountOf(Transaction& tx) {
    Account account;
    TRY(tx.sql.rows("SELECT paused, bot_name, owner_id, owner_name, paired_at, "
                    "iif(code_expires_at > ?, code_expires_at, NULL) FROM telegram",
                    tx.now))
        .at(0)
        .into(account.paused, account.botName, account.ownerId, account.ownerName, account.pairedAt,
              account.codeExpiresAt);
    return account;
}

void announce(Transaction& tx) {
    tx.publish(event::changed, {Resource::Telegram});
}

Status meetBot(Transaction& tx, std::int64_t id, const std::string& name, const std::string& server) {
    TRY(tx.sql.run("UPDATE telegram SET next_update = NULL WHERE bot_id IS NOT ? OR server IS NOT ?", id, server));
    if (TRY(tx.sql.value<int>("SELECT 1 FROM telegram WHERE bot_id <> ?", id))) {
        TRY(unpair(tx));
    }
    announce(tx);
    return tx.sql.run("UPDATE telegram SET bot_id = ?, bot_name = ?, server = ?", id, name, server);
}

Result<TelegramPairing> newCode(Transaction& tx) {
    // Without the characters that look alike. Twelve of them are 59 bits.
    constexpr std::string_view alphabet = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
    TelegramPairing pairing{.code = "XXXX-XXXX-XXXX", .expiresAt = tx.now + pairingLifetime};
    for (auto& each : pairing.code) {
        each =
            each == '-' ? each : alphabet[QRandomGenerator::system()->bounded(static_cast<quint32>(alphabet.size()))];
    }
    pairing.link = fmt::format("https://t.me/{}?start={}", TRY(accountOf(tx)).botName.value_or(""), pairing.code);
    TRY(tx.sql.run("UPDATE telegram SET code_hash = ?, code_expires_at = ?", hashOfCode(pairing.code),
                   pairing.expiresAt));
    announce(tx);
    return pairing;
}

Result<bool> pairWith(Transaction& tx, std::string_view text, std::int64_t userId, const std::string& name) {
    if (!TRY(tx.sql.value<int>("SELECT 1 FROM telegram WHERE code_hash = ? AND code_expires_at > ?",
                               hashOfCode(trimmed(text)), tx.now))) {
        return false;
    }
    if (TRY(accountOf(tx)).ownerId != userId) {
        TRY(unpair(tx));
    }
    TRY(tx.sql.run(
        "UPDATE telegram SET owner_id = ?, owner_name = ?, paired_at = ?, code_hash = NULL, code_expires_at = NULL",
        userId, name, tx.now));
    announce(tx);
    return true;
}

Status unpair(Transaction& tx) {
    for (const auto* table : {"telegram_outbox", "telegram_cards", "telegram_places", "telegram_inputs"}) {
        TRY(tx.sql.run(fmt::format("DELETE FROM {}", table)));
    }
    announce(tx);
    return tx.sql.run("UPDATE telegram SET owner_id = NULL, owner_name = NULL, paired_at = NULL, code_hash = NULL, "
                      "code_expires_at = NULL, lost = NULL");
}

Status setPaused(Transaction& tx, bool paused) {
    announce(tx);
    return tx.sql.run("UPDATE telegram SET paused = ?, lost = NULL", paused);
}

Status pauseAfterRestore(Transaction& tx) {
    TRY(emptyOutbox(tx));
    return setPaused(tx, true);
}

Result<std::optional<std::int64_t>> nextUpdate(Transaction& tx) {
    // Telegram keeps an update for a day. After a week without any it starts again at a random id, perhaps a lower one.
    constexpr std::chrono::days trusted(3);
    return tx.sql.value<std::int64_t>("SELECT next_update FROM telegram WHERE handled_at > ?",
                                      Timestamp(tx.now - trusted));
}

Status markHandled(Transaction& tx, std::int64_t updateId) {
    return tx.sql.run("UPDATE telegram SET next_update = ? + 1, handled_at = ?", updateId, tx.now);
}

} // namespace bazilion::telegram
