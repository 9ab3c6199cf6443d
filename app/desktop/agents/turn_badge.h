#pragma once

#include "app/desktop/widgets/controls.h"
#include "core/protocol/commands.h"
#include "core/protocol/queue.h"

namespace bazilion {

/// Says whether a turn is local or protected, and where its commands run.
class TurnBadge : public QFrame {
    Q_OBJECT

public:
    TurnBadge();

    void setTurn(TurnKind kind, SandboxKind sandbox);

private:
    IconLabel* m_icon;
    QLabel* m_text;
};

} // namespace bazilion
