#pragma once

#include "service/domain/telegram/places.h"

#include <set>

// What the owner has been told of, so that nothing is told twice. The key of a decision is the id of its Attention
// item, and its message is remembered for the sake of its buttons.
namespace bazilion::telegram::cards {

/// Such a key is kept for a day at least, also when its notice has gone.
std::string noticeKey(const std::string& subject, const std::string& content);
Status forgetNoticesOf(Transaction& tx, const std::string& subject);

/// False when it has been told already.
Result<bool> open(Transaction& tx, const std::string& key);
Result<bool> isOpen(Transaction& tx, const std::string& key);

/// Its message has been sent.
Status posted(Transaction& tx, const std::string& key, Place place, std::int64_t messageId);
Result<std::optional<std::string>> keyOfMessage(Transaction& tx, Place place, std::int64_t messageId);

Status withdrawButtons(Transaction& tx, Place place, std::int64_t messageId);
/// Closes those that no longer wait, and withdraws their buttons.
Status keepOnly(Transaction& tx, const std::set<std::string>& waiting);

} // namespace bazilion::telegram::cards
