#pragma once

#include "service/engine/message.h"

#include <span>

namespace bazilion {

/// The part of a transcript that the model still gets.
struct LiveEntries {
    const Entry* compaction = nullptr; ///< The newest, whose summary stands for all before `entries`.
    std::span<const Entry> entries;
};

LiveEntries liveEntriesOf(std::span<const Entry> entries);

/// The messages of those, repaired so that any provider takes them: each call is followed by one result, no
/// result lacks its call, no reply is empty, and two messages of the user never stand side by side.
std::vector<MessagePtr> historyOf(std::span<const Entry> entries);

/// A result for each call at the end of the transcript that has none, in order.
std::vector<Message> resultsForOpenCalls(std::span<const Entry> entries, Timestamp now);

inline constexpr std::string_view interruptedText =
    "This call was interrupted, outcome unknown. It will not be run again.";

} // namespace bazilion
