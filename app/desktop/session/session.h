#pragma once

#include "app/desktop/session/directory.h"
#include "app/desktop/session/outbox.h"
#include "app/desktop/session/strings.h"

namespace bazilion {

/// What every screen of one window shares. It outlives them all.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(const std::filesystem::path& home)
        : connection(home), directory(connection), preferences(home), draftFiles(preferences),
          outbox(connection, preferences, draftFiles) {}

    void open(const QString& route) { emit routeRequested(route); }
    /// Leaves a form that has made or removed something: drops its page, and opens `route` once the lists show it.
    void finishAt(const QString& route, QWidget* page);

    Connection connection;
    Directory directory;
    Preferences preferences;
    DraftFiles draftFiles;
    Outbox outbox;

signals:
    void routeRequested(const QString& route);
    void quitRequested();
};

inline QString agentRoute(std::string_view id) {
    return "/agents/" + toQString(id);
}

inline QString conversationRoute(std::string_view agentId, std::string_view conversationId) {
    return agentRoute(agentId) + "/conversations/" + toQString(conversationId);
}

/// Where its newest unread reply is, else its chat.
inline QString unreadRoute(const Agent& agent) {
    const auto unread = agent.unreadConversationId.value_or(agent.conversationId);
    return !agent.unread || unread == agent.conversationId ? agentRoute(agent.id) : conversationRoute(agent.id, unread);
}

/// The conversation that it is working in, else `unreadRoute`.
inline QString workRoute(const Agent& agent) {
    const auto& working = agent.workingConversationId;
    if (!working) {
        return unreadRoute(agent);
    }
    return working == agent.conversationId ? agentRoute(agent.id) : conversationRoute(agent.id, *working);
}

inline QString triggerRoute(std::string_view agentId, std::string_view triggerId) {
    return agentRoute(agentId) + "/triggers/" + toQString(triggerId);
}

inline QString approvalRoute(std::string_view id) {
    return "/approvals/" + toQString(id);
}

inline QString designRoute(std::string_view id) {
    return "/templates/teams/" + toQString(id);
}

inline QString teamRoute(std::string_view id) {
    return "/teams/" + toQString(id);
}

} // namespace bazilion
