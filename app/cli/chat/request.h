#pragma once

#include "app/cli/chat/feed.h"

// What a block that `awaitsPerson` asks for: a decision on a command, or the answer to a question.
namespace bazilion::cli {

/// Shows it, asks the person and sends the reply. The prompt goes away when the block moves on: someone else has
/// replied, or the time is up. False on Ctrl-C, with nothing sent.
Result<bool> askAboutRequest(Session& session, ChatFeed& feed, const ChatBlock& block);

/// Shows it where nobody can be asked, with the command that settles it.
void pointToRequest(const ChatBlock& block);

} // namespace bazilion::cli
