#include "app/desktop/agents/agent_row.h"

#include "app/desktop/session/session.h"

#include <QCoreApplication>

namespace bazilion {

const char* iconOfProfile(std::string_view profileId) {
    static const std::map<std::string_view, const char*> builtIn{
        {"software-lead", "compass"},      {"software-coder", "code"},         {"software-reviewer", "eye"},
        {"research-lead", "compass"},      {"research-reader", "book-open"},   {"research-checker", "list-checks"},
        {"support-triage", "list-filter"}, {"support-investigator", "search"}, {"support-responder", "message-square"}};
    const auto found = builtIn.find(profileId);
    return found == builtIn.end() ? "bot" : found->second;
}

Row agentRow(const Agent& agent, bool live) {
    Row row{.key = workRoute(agent),
            .icon = iconOfProfile(agent.profileId),
            .title = toQString(agent.name),
            .strong = agent.unread};
    const auto mark = [&](Marker marker, const char* role, const QString& status) {
        row.marker = marker;
        row.statusRole = role;
        row.status = status;
    };
    if (agent.unreadMail > 0) {
        row.icon = "mail";
        row.iconRole = "accent";
    }
    if (!live) {
        return row;
    }
    if (agent.status == AgentStatus::Archived) {
        mark(Marker::None, "textMuted", QCoreApplication::translate("AgentRow", "Archived"));
    } else if (agent.status == AgentStatus::Paused) {
        mark(Marker::Bars, "textMuted", QCoreApplication::translate("AgentRow", "Paused"));
    } else if (agent.status == AgentStatus::Waiting) {
        mark(Marker::Diamond, "warning", QCoreApplication::translate("AgentRow", "Needs you"));
    } else if (agent.status == AgentStatus::Parked) {
        mark(Marker::Diamond, "warning", QCoreApplication::translate("AgentRow", "Parked"));
    } else if (agent.status == AgentStatus::Running) {
        mark(Marker::Dot, "accent", QCoreApplication::translate("AgentRow", "Working"));
    } else if (agent.heldAttempts > 0) {
        mark(Marker::Diamond, "warning", QCoreApplication::translate("AgentRow", "Mail held"));
    } else if (agent.unread) {
        mark(Marker::Dot, "success", QCoreApplication::translate("AgentRow", "Unread"));
    } else if (agent.unreadMail > 0) {
        mark(Marker::Ring, "accent", QCoreApplication::translate("AgentRow", "Has mail"));
    } else {
        mark(Marker::Ring, "textMuted", QCoreApplication::translate("AgentRow", "Idle"));
    }
    if (agent.unread && row.statusRole != u"success") {
        row.note = QCoreApplication::translate("AgentRow", "Unread");
    }
    return row;
}

} // namespace bazilion
