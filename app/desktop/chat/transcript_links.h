#pragma once

#include "app/desktop/session/session.h"

namespace bazilion {

/// Where a link in one conversation of an Agent leads.
QString transcriptLinkRoute(const QString& to, const QString& id, const std::string& agentId,
                            const std::string& conversationId);

std::vector<std::string> pendingApprovalIds(const Directory& directory);

} // namespace bazilion
