#pragma once

#include "app/desktop/widgets/status_badge.h"
#include "core/protocol/commands.h"
#include "core/protocol/queue.h"

namespace bazilion {

/// Says whether a turn is local or protected, and where its commands run.
class TurnBadge : public StatusBadge {
    Q_OBJECT

public:
    TurnBadge();

    void setTurn(TurnKind kind, SandboxKind sandbox);
};

} // namespace bazilion
