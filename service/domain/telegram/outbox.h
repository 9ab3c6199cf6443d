#pragma once

#include "service/domain/telegram/formatting.h"
#include "service/domain/telegram/parcel.h"

// What is to be sent, in order. A row is marked before its call is made and removed after it, so one that is found
// marked has an outcome that nobody knows.
namespace bazilion::telegram::outbox {

/// Beyond this many, the oldest is given up.
inline constexpr std::int64_t capacity = 10'000;

struct Entry {
    std::int64_t position = 0;
    Parcel parcel;
};

Status add(Transaction& tx, const Parcel& parcel);
/// As many text parcels like `envelope` as the passages need. The last one gets its keyboard and its card.
Status addText(Transaction& tx, const Parcel& envelope, std::span<const Passage> passages);
/// The service's own words.
Status say(Transaction& tx, Place place, std::string text, Keyboard keyboard = {});

/// Marks the next one as being sent. An Agent's words pass the authorizer again here, and are dropped unless today's
/// policy lets them through. One with an unknown outcome is repeated once, or, if it was approved, never.
Result<std::optional<Entry>> take(Transaction& tx);

// The outcomes of a call. After any other, the next `take` deals with the row.
/// It was sent, or need not be.
Status remove(Transaction& tx, const Entry& entry);
/// It was not sent, and is tried again as it stands now.
Status putBack(Transaction& tx, const Entry& entry);
/// It was not sent, and never will be. The owner is told, and an approval ends as `delivery_failed`.
Status giveUp(Transaction& tx, const Entry& entry, const std::string& cause);

Result<std::int64_t> count(Transaction& tx);
/// Why the last one was given up, if that was within a day.
Result<std::optional<std::string>> lastLoss(Transaction& tx);

} // namespace bazilion::telegram::outbox
