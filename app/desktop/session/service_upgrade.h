#pragma once

#include "app/desktop/session/connection.h"
#include "core/protocol/restart.h"

#include <QVersionNumber>

namespace bazilion {

/// Has a service that is older than `ownVersion` restart, as soon as its turns allow. One that comes back as old as it
/// was belongs to another installation, and is left alone.
inline void restartOlderService(Connection& connection, std::string_view ownVersion) {
    const auto wanted = QVersionNumber::fromString(ownVersion);
    const auto hasRestarted = std::make_shared<bool>(false);
    QObject::connect(&connection, &Connection::stateChanged, &connection, [&connection, wanted, hasRestarted] {
        if (connection.isConnected() && !*hasRestarted &&
            QVersionNumber::fromString(connection.service().version) < wanted) {
            connection.call(rpc::serviceRestart, {}, &connection,
                            [hasRestarted](const Result<ServiceInfo>& reply) { *hasRestarted = reply.has_value(); });
        }
    });
}

} // namespace bazilion
