#pragma once

#include "app/cli/chat/feed.h"

namespace bazilion::cli {

/// Asks the person about a waiting command and sends the decision. The question goes away when the block moves on:
/// someone else has decided, or the time is up. False on Ctrl-C, with nothing decided.
Result<bool> askForDecision(Session& session, ChatFeed& feed, const std::string& blockId,
                            const CommandRequest& request);

} // namespace bazilion::cli
