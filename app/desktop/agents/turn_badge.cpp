#include "app/desktop/agents/turn_badge.h"

#include "core/rows/words.h"

namespace bazilion {

TurnBadge::TurnBadge() : m_icon(new IconLabel("monitor", "textSecondary", 12)), m_text(new QLabel) {
    setObjectName("turnBadge");
    setLayout(makeRow({m_icon, m_text}, {8, 0, 8, 0}, 4));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setFixedHeight(20);
}

void TurnBadge::setTurn(TurnKind kind, SandboxKind sandbox) {
    const bool isProtected = kind == TurnKind::Protected;
    const bool onHost = sandbox == SandboxKind::Off;
    setLook(this, isProtected ? "successBadge" : "badge");
    setLook(m_text, isProtected ? "successCaption" : "badgeCaption");
    m_icon->setIcon(onHost ? "monitor" : "shield-check", isProtected ? "success" : "textSecondary");
    const auto name = isProtected ? tr("Protected turn") : tr("Local turn");
    m_text->setText(onHost || isProtected ? name : name + " · " + sandboxName(sandbox));
    setToolTip(onHost ? tr("Commands run on this computer, with your rights.")
                      : tr("Commands run in the %1 sandbox.").arg(sandboxName(sandbox)));
    setAccessibleName(m_text->text());
    setAccessibleDescription(toolTip());
}

} // namespace bazilion
