#pragma once

#include "app/desktop/session/connection.h"
#include "app/desktop/session/draft_files.h"

namespace bazilion {

/// Holds each message on disk until the service has answered for it. One whose reply was lost is sent again under the
/// same id after the next connection; one that is refused goes back into the Agent's draft.
class Outbox : public QObject {
    Q_OBJECT

public:
    Outbox(Connection& connection, Preferences& preferences, DraftFiles& files);

    /// Takes the files of the Agent's draft along. Returns the id that the message has in the queue and in the chat.
    std::string send(const std::string& agentId, const QString& text);

signals:
    void refused(const std::string& agentId, const std::string& id, const bazilion::Error& error);

private:
    void deliver(const QVariantMap& message);

    Connection& m_connection;
    Preferences& m_preferences;
    DraftFiles& m_files;
};

} // namespace bazilion
