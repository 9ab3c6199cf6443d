#include "app/desktop/chat/transcript_links.h"

namespace bazilion {

QString transcriptLinkRoute(const QString& to, const QString& id, const std::string& agentId,
                            const std::string& conversationId) {
    if (to == u"approval") {
        return approvalRoute(id.toStdString());
    }
    if (to == u"result") {
        return teamRoute(id.section('/', 0, 0).toStdString()) + "/results/" + id.section('/', 1);
    }
    if (to == u"changes") {
        return agentRoute(agentId) + "/changes/" + id;
    }
    if (to == u"teams") {
        return "/templates/teams";
    }
    return agentRoute(agentId) + (to == u"inbox" ? QString("/inbox") : "/inspect/" + toQString(conversationId));
}

std::vector<std::string> pendingApprovalIds(const Directory& directory) {
    std::vector<std::string> ids;
    for (const auto& item : directory.attention()) {
        if (item.kind == AttentionKind::Approval) {
            ids.push_back(item.sourceId);
        }
    }
    return ids;
}

} // namespace bazilion
