#include "service/domain/telegram/cards.h"

#include "service/domain/telegram/outbox.h"
#include "service/platform/digest.h"

namespace bazilion::telegram::cards {
namespace {

constexpr std::string_view noticePrefix = "notice ";

} // namespace

std::string noticeKey(const std::string& subject, const std::string& content) {
    return fmt::format("{}{} {}", noticePrefix, subject, sha256Hex(content));
}

Status forgetNoticesOf(Transaction& tx, const std::string& subject) {
    return tx.sql.run("DELETE FROM telegram_cards WHERE instr(key, ?) = 1",
                      fmt::format("{}{} ", noticePrefix, subject));
}

Result<bool> open(Transaction& tx, const std::string& key) {
    return !TRY(tx.sql.rows("INSERT OR IGNORE INTO telegram_cards (key, time) VALUES (?, ?) RETURNING 1", key, tx.now))
                .empty();
}

Result<bool> isOpen(Transaction& tx, const std::string& key) {
    return TRY(tx.sql.value<int>("SELECT 1 FROM telegram_cards WHERE key = ?", key)).has_value();
}

Status posted(Transaction& tx, const std::string& key, Place place, std::int64_t messageId) {
    return tx.sql.run("UPDATE telegram_cards SET chat_id = ?, message_id = ? WHERE key = ?", place.chatId, messageId,
                      key);
}

Result<std::optional<std::string>> keyOfMessage(Transaction& tx, Place place, std::int64_t messageId) {
    return tx.sql.value<std::string>("SELECT key FROM telegram_cards WHERE chat_id = ? AND message_id = ?",
                                     place.chatId, messageId);
}

Status withdrawButtons(Transaction& tx, Place place, std::int64_t messageId) {
    return outbox::add(tx, {.kind = ParcelKind::Withdrawal, .place = place, .messageId = messageId});
}

Status keepOnly(Transaction& tx, const std::set<std::string>& waiting) {
    for (const auto& row : TRY(tx.sql.rows("SELECT key, time, chat_id, message_id FROM telegram_cards"))) {
        std::string key;
        Timestamp time;
        Place place;
        std::optional<std::int64_t> messageId;
        row.into(key, time, place.chatId, messageId);
        if (waiting.contains(key) || (key.starts_with(noticePrefix) && time > tx.now - std::chrono::days(1))) {
            continue;
        }
        TRY(tx.sql.run("DELETE FROM telegram_cards WHERE key = ?", key));
        TRY(messageId ? withdrawButtons(tx, place, *messageId) : Status());
    }
    return {};
}

} // namespace bazilion::telegram::cards
