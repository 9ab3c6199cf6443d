#include "app/desktop/agents/agent_row.h"

#include "app/desktop/session/session.h"

#include <QCoreApplication>

namespace bazilion {

Row agentRow(const Agent& agent, bool live) {
    Row row{.key = agentRoute(agent.id), .icon = "bot", .title = toQString(agent.name), .strong = agent.unread};
    const auto mark = [&](Marker marker, const char* role, const QString& status) {
        row.marker = marker;
        row.statusRole = role;
        row.status = status;
    };
    if (!live) {
        return row;
    }
    if (agent.status == AgentStatus::Waiting) {
        mark(Marker::Diamond, "warning", QCoreApplication::translate("AgentRow", "Needs you"));
    } else if (agent.status == AgentStatus::Parked) {
        mark(Marker::Diamond, "warning", QCoreApplication::translate("AgentRow", "Parked"));
    } else if (agent.status == AgentStatus::Running) {
        mark(Marker::Dot, "accent", QCoreApplication::translate("AgentRow", "Working"));
    } else if (agent.unread) {
        mark(Marker::Dot, "success", QCoreApplication::translate("AgentRow", "Unread"));
    } else {
        mark(Marker::Ring, "textMuted", QCoreApplication::translate("AgentRow", "Idle"));
    }
    return row;
}

} // namespace bazilion
