#pragma once

#include "app/cli/framework/session.h"
#include "core/protocol/chat.h"

#include <functional>

namespace bazilion::cli {

/// What to say of each way in which a chore ends with no error of its own.
struct ChoreWording {
    std::string_view removed;
    std::string_view stopped;
    std::string_view serviceGone;
};

/// Waits for the turn of the compaction or review that `enqueue` makes, and fails unless it completes.
Result<Input> runChore(Session& session, const std::string& agentId, const std::function<Result<Input>()>& enqueue,
                       const ChoreWording& wording);

} // namespace bazilion::cli
