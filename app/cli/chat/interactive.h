#pragma once

#include "app/cli/framework/session.h"
#include "core/protocol/agents.h"
#include "core/protocol/files.h"

namespace bazilion::cli {

/// A chat at the terminal, until the person leaves or the service goes away. Needs `personIsPresent`.
/// The attachments go with its first message.
Result<Exit> chatInteractively(Session& session, const Agent& agent, std::vector<AttachParams> attachments = {});

} // namespace bazilion::cli
