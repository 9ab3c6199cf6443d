#pragma once

#include "app/desktop/widgets/row_list.h"
#include "core/protocol/agents.h"

namespace bazilion {

/// The built-in roles have icons of their own.
const char* iconOfProfile(std::string_view profileId);

/// An Agent in a list, keyed by the route of its work. Its state is left out unless it is `live`.
Row agentRow(const Agent& agent, bool live);

} // namespace bazilion
