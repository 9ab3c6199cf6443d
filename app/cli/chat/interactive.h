#pragma once

#include "app/cli/framework/session.h"
#include "core/protocol/agents.h"

namespace bazilion::cli {

/// A chat at the terminal, until the person leaves or the service goes away. Needs `personIsPresent`.
Result<Exit> chatInteractively(Session& session, const Agent& agent);

} // namespace bazilion::cli
