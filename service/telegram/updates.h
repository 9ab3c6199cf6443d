#pragma once

#include "service/domain/telegram/places.h"

namespace bazilion::telegram {

struct IncomingFile {
    std::string id;
    std::string name;
    std::int64_t bytes = 0;
};

/// A message, an album, or the press of a button. Any other update has no sender.
struct Incoming {
    std::int64_t updateId = 0; ///< Of an album, its last.
    std::int64_t senderId = 0;
    std::string senderName;
    Place place;
    bool isPrivate = false;
    bool isForum = false;
    std::string group; ///< Its title.
    std::int64_t messageId = 0;
    std::int64_t repliesTo = 0;
    std::string text; ///< Of a press, the button's data.
    std::vector<IncomingFile> files;
    std::string album;
    std::string pressId;
    bool isForwarded = false;
    bool isUnreadable = false; ///< Such as a poll or a contact.
};

/// Of the result of `getUpdates`, from the id `first` on. The parts of an album become one.
std::vector<Incoming> readUpdates(const Json& updates, std::int64_t first);

struct SlashCommand {
    std::string name; ///< In lower case.
    std::string bot;  ///< Whom it names after an @.
    std::string argument;
};

/// Nothing for a text that merely starts with a slash, as a path does.
std::optional<SlashCommand> commandIn(const Incoming& message);

} // namespace bazilion::telegram
