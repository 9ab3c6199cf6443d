#pragma once

#include "core/protocol/decisions.h"
#include "core/protocol/files.h"
#include "service/domain/telegram/places.h"

namespace bazilion::telegram {

/// The first word of a button's data.
enum class Action { Talk, Choose, Skip, Read, Approve, Deny, Run, Refuse, Extend, StopChain, Retry, Discard };
constexpr auto enumNames(Action /*tag*/) {
    return spellings("talk", "choose", "skip", "read", "approve", "deny", "run", "refuse", "extend", "stop", "retry",
                     "discard");
}

struct Button {
    std::string label;
    std::string data; ///< Telegram takes 64 bytes.

    static Button of(std::string label, Action action, std::string_view argument) {
        return {std::move(label), fmt::format("{} {}", nameOf(action), argument)};
    }

    static constexpr auto fields() {
        return std::tuple{field("text", &Button::label), field("callback_data", &Button::data)};
    }
};

using Keyboard = std::vector<std::vector<Button>>;

/// The crossing that let an Agent's words into the outbox.
struct Speaker {
    AttemptKind kind = AttemptKind::Reply;
    std::string agentId;
    std::optional<std::string> conversationId;
    std::optional<std::string> approvalId;

    static constexpr auto fields() {
        return std::tuple{field("kind", &Speaker::kind), field("agentId", &Speaker::agentId),
                          field("conversationId", &Speaker::conversationId), field("approvalId", &Speaker::approvalId)};
    }
};

/// `Topic` makes one for an Agent. `Withdrawal` takes the buttons off a message.
enum class ParcelKind { Text, Photo, Document, Topic, Withdrawal };
constexpr auto enumNames(ParcelKind /*tag*/) {
    return spellings("text", "photo", "document", "topic", "withdrawal");
}

/// One call of the Bot API that is still to be made.
struct Parcel {
    ParcelKind kind = ParcelKind::Text;
    Place place;
    std::optional<Speaker> speaker; ///< Missing for the service's own words.
    std::string html;
    std::string plain; ///< The text, a file's caption, or a topic's name.
    Keyboard keyboard;
    std::string card; ///< What its buttons decide. They are withdrawn once that no longer waits.
    std::optional<DeliveredFile> file;
    std::optional<ImageData> image; ///< In place of a file.
    std::string agentId;            ///< Of a topic, with the title of its group.
    std::string group;
    std::int64_t messageId = 0; ///< Of a withdrawal.
    bool isRepeat = false;      ///< It may have arrived already.

    static constexpr auto fields() {
        return std::tuple{
            field("kind", &Parcel::kind),         field("place", &Parcel::place),
            field("speaker", &Parcel::speaker),   field("html", &Parcel::html),
            field("plain", &Parcel::plain),       field("keyboard", &Parcel::keyboard),
            field("card", &Parcel::card),         field("file", &Parcel::file),
            field("image", &Parcel::image),       field("agentId", &Parcel::agentId),
            field("group", &Parcel::group),       field("messageId", &Parcel::messageId),
            field("isRepeat", &Parcel::isRepeat),
        };
    }
};

} // namespace bazilion::telegram
