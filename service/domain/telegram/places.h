#pragma once

#include "core/protocol/queue.h"
#include "core/protocol/telegram.h"
#include "service/store/database.h"

// Where on Telegram the owner talks to whom, and where an answer goes.
namespace bazilion::telegram {

/// A chat, or a topic of one.
struct Place {
    std::int64_t chatId = 0;
    std::int64_t topicId = 0;

    bool operator==(const Place&) const = default;

    static constexpr auto fields() {
        return std::tuple{field("chatId", &Place::chatId), field("topicId", &Place::topicId)};
    }
};

/// `group` is the chat's title, and empty for the private one.
Status seatAgent(Transaction& tx, Place place, const std::string& group, const std::string& agentId);
Result<std::optional<std::string>> agentAt(Transaction& tx, Place place);
Result<bool> hasTopic(Transaction& tx, std::int64_t chatId, const std::string& agentId);
Result<std::vector<TelegramChat>> listChats(Transaction& tx);
/// For one that takes no more messages. What would have gone there goes to the private chat.
Status forgetPlace(Transaction& tx, Place place);

Status recordOrigin(Transaction& tx, const std::string& inputId, Place place);
/// Of a message that came from Telegram.
Result<std::optional<Place>> originOf(Transaction& tx, const std::string& inputId);

/// For what answers no message: where the owner last wrote to the Agent, else its topic, else the private chat.
Result<Place> usualPlaceOf(Transaction& tx, const std::string& agentId);
/// Where the words of this input's turn go, if its chain began on Telegram or with a trigger that asks for that.
Result<std::optional<Place>> audienceOf(Transaction& tx, const std::string& inputId);

/// Where a running turn, which waits for nobody, answers a message.
Result<std::vector<Place>> busyPlaces(Transaction& tx);

} // namespace bazilion::telegram
