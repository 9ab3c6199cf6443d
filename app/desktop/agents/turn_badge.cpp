#include "app/desktop/agents/turn_badge.h"

#include "core/rows/words.h"

namespace bazilion {

TurnBadge::TurnBadge() {
    setObjectName("turnBadge");
}

void TurnBadge::setTurn(TurnKind kind, SandboxKind sandbox) {
    const bool isProtected = kind == TurnKind::Protected;
    const bool onHost = sandbox == SandboxKind::Off;
    const auto name = isProtected ? tr("Protected turn") : tr("Local turn");
    const auto text = onHost || isProtected ? name : name + " · " + sandboxName(sandbox);
    say(isProtected ? Tint::Success : Tint::Plain, text, onHost ? "monitor" : "shield-check");
    setToolTip(onHost ? tr("Commands run on this computer, with your rights.")
                      : tr("Commands run in the %1 sandbox.").arg(sandboxName(sandbox)));
    setAccessibleName(text);
    setAccessibleDescription(toolTip());
}

} // namespace bazilion
