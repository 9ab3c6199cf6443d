#pragma once

#include "core/protocol/blocks.h"
#include "service/engine/message.h"

#include <span>

namespace bazilion {

// How a transcript reads as a chat. A part of a reply has the id `<entry id>:<index of the part>`.

/// `Audit` is the transcript as the model saw it. `Chat` takes what a `ChatFilter` lets through, shows mail as mail,
/// and leaves out the text of a mail in the call that sends it, since that may be held or denied.
enum class View { Chat, Audit };

/// A call whose result is not among the entries is `Pending`.
std::vector<ChatBlock> blocksOf(std::span<const Entry> entries, View view = View::Chat);

/// Nothing for a part with nothing to show.
std::optional<ChatBlock> blockOfPart(const std::string& entryId, const Message& reply, std::size_t index,
                                     View view = View::Chat);
void applyResult(ChatBlock& call, const Message& result);

Result<ImageData> imageOf(std::span<const Entry> entries, std::string_view blockId, std::int64_t index);

struct BlockPage {
    std::vector<ChatBlock> blocks;
    bool hasOlder = false;
};

/// The newest blocks before the one with that id, or of all. Its cost does not grow with the transcript's length.
Result<BlockPage> pageOf(std::span<const Entry> entries, const std::optional<std::string>& before, std::size_t limit,
                         View view);

} // namespace bazilion
