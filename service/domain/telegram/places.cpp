#include "service/domain/telegram/places.h"

#include "service/domain/telegram/account.h"

namespace bazilion::telegram {
namespace {

Place readPlace(const Row& row) {
    Place place;
    row.into(place.chatId, place.topicId);
    return place;
}

Result<std::optional<Place>> firstPlace(Transaction& tx, std::string_view statement, const std::string& value) {
    const auto found = TRY(tx.sql.list(readPlace, statement, value));
    return found.empty() ? std::nullopt : std::optional(found.front());
}

} // namespace

Status seatAgent(Transaction& tx, Place place, const std::string& group, const std::string& agentId) {
    announce(tx);
    return tx.sql.run("INSERT OR REPLACE INTO telegram_places (chat_id, topic_id, title, agent_id) "
                      "SELECT ?, ?, nullif(?, ''), id FROM agents WHERE id = ?",
                      place.chatId, place.topicId, group, agentId);
}

Result<std::optional<std::string>> agentAt(Transaction& tx, Place place) {
    return tx.sql.value<std::string>("SELECT agent_id FROM telegram_places WHERE chat_id = ? AND topic_id = ?",
                                     place.chatId, place.topicId);
}

Result<bool> hasTopic(Transaction& tx, std::int64_t chatId, const std::string& agentId) {
    return TRY(tx.sql.value<int>("SELECT 1 FROM telegram_places WHERE chat_id = ? AND topic_id AND agent_id = ?",
                                 chatId, agentId))
        .has_value();
}

Result<std::vector<TelegramChat>> listChats(Transaction& tx) {
    const auto read = [](const Row& row) {
        TelegramChat chat;
        row.into(chat.chatId, chat.topicId, chat.group, chat.agentId, chat.agentName);
        return chat;
    };
    return tx.sql.list(read, "SELECT chat_id, nullif(topic_id, 0), title, a.id, a.name FROM telegram_places "
                             "JOIN agents a ON a.id = agent_id ORDER BY chat_id DESC, topic_id");
}

Status forgetPlace(Transaction& tx, Place place) {
    announce(tx);
    TRY(tx.sql.run("UPDATE telegram_inputs SET chat_id = (SELECT owner_id FROM telegram), topic_id = 0 "
                   "WHERE chat_id = ? AND topic_id = ?",
                   place.chatId, place.topicId));
    return tx.sql.run("DELETE FROM telegram_places WHERE chat_id = ? AND topic_id = ?", place.chatId, place.topicId);
}

Status recordOrigin(Transaction& tx, const std::string& inputId, Place place) {
    return tx.sql.run("INSERT INTO telegram_inputs (input_id, agent_id, chat_id, topic_id) "
                      "SELECT id, agent_id, ?, ? FROM inputs WHERE id = ?",
                      place.chatId, place.topicId, inputId);
}

Result<std::optional<Place>> originOf(Transaction& tx, const std::string& inputId) {
    return firstPlace(tx, "SELECT chat_id, topic_id FROM telegram_inputs WHERE input_id = ?", inputId);
}

Result<Place> usualPlaceOf(Transaction& tx, const std::string& agentId) {
    for (const auto* statement :
         {"SELECT chat_id, topic_id FROM telegram_inputs WHERE agent_id = ? ORDER BY rowid DESC LIMIT 1",
          "SELECT chat_id, topic_id FROM telegram_places WHERE agent_id = ? AND topic_id ORDER BY rowid DESC"}) {
        if (const auto place = TRY(firstPlace(tx, statement, agentId))) {
            return *place;
        }
    }
    return Place{TRY(accountOf(tx)).ownerId.value_or(0)};
}

Result<std::optional<Place>> audienceOf(Transaction& tx, const std::string& inputId) {
    if (!TRY(accountOf(tx)).ownerId) {
        return std::nullopt;
    }
    // A chain has the id of the input that began it.
    auto beginnings = TRY(tx.sql.column("SELECT chain_id FROM mail JOIN inputs i ON i.id = read_by "
                                        "WHERE read_by = ? AND i.source = 'mail' ORDER BY mail.position DESC",
                                        inputId));
    beginnings.push_back(inputId);
    for (const auto& id : beginnings) {
        if (const auto place = TRY(originOf(tx, id))) {
            return place;
        }
        if (const auto agentId = TRY(tx.sql.value<std::string>(R"(
                SELECT i.agent_id FROM inputs i JOIN conversations c ON c.id = i.conversation_id
                JOIN triggers t ON t.id = c.trigger_id WHERE i.id = ? AND i.source = 'trigger' AND t.telegram)",
                                                               id))) {
            return TRY(usualPlaceOf(tx, *agentId));
        }
    }
    return std::nullopt;
}

Result<std::vector<Place>> busyPlaces(Transaction& tx) {
    return tx.sql.list(readPlace, "SELECT DISTINCT chat_id, topic_id FROM turns t CROSS JOIN telegram_inputs i "
                                  "ON i.input_id = t.input_id WHERE outcome IS NULL AND waits_for IS NOT 'person'");
}

} // namespace bazilion::telegram
