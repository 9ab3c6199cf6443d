#include "service/engine/message.h"

namespace bazilion {

std::string Message::text() const {
    std::string joined;
    for (const auto* part : all<TextPart>()) {
        joined += part->text;
    }
    return joined;
}

Entry messageEntry(std::string id, Timestamp time, Message message) {
    return {.id = std::move(id), .time = time, .message = std::make_shared<const Message>(std::move(message))};
}

Entry factEntry(std::string id, Timestamp time, std::string_view type, Json data) {
    return {.id = std::move(id), .time = time, .factType = std::string(type), .fact = std::move(data)};
}

} // namespace bazilion
