#include "app/desktop/chat/context_button.h"

#include "app/desktop/session/figures.h"
#include "app/desktop/theme/icons.h"
#include "app/desktop/theme/theme.h"
#include "app/desktop/widgets/reloader.h"

#include <QMenu>
#include <QPainter>

namespace bazilion {

namespace {

QIcon ringIcon(double share, qreal scale) {
    constexpr int size = 16;
    constexpr int fullCircle = 360 * 16;
    QPixmap pixmap(QSize(size, size) * scale);
    pixmap.setDevicePixelRatio(scale);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF ring(2.5, 2.5, size - 5, size - 5);
    painter.setPen(QPen(Theme::color("borderControl"), 2));
    painter.drawEllipse(ring);
    painter.setPen(QPen(Theme::color(share < 0.75 ? "accent" : "warning"), 2, Qt::SolidLine, Qt::FlatCap));
    painter.drawArc(ring, fullCircle / 4, -static_cast<int>(std::min(share, 1.0) * fullCircle));
    painter.end();
    return pixmap;
}

} // namespace

ContextButton::ContextButton(Session& session, Notice* errors) : m_session(session), m_errors(errors) {
    setObjectName("contextMeter");
    setAccessibleName(tr("Context meter"));
    setAutoDefault(true);
    setFocusPolicy(Qt::TabFocus);
    setLook(this, "quiet");
    attachMenu(this, [this](QMenu& menu) { fillMenu(menu); });
    connect(&Theme::current(), &Theme::changed, this, &ContextButton::showMeter);
    for (const auto resource : {Resource::Usage, Resource::Providers}) {
        new Reloader(this, session.connection, resource, {}, [this] { load(); });
    }
}

void ContextButton::follow(const Agent& agent, const std::string& conversationId) {
    const bool isSame = agent.model == m_agent.model && conversationId == m_conversationId;
    m_agent = agent;
    m_conversationId = conversationId;
    if (!isSame) {
        m_meter = {};
        showMeter();
        load();
    }
}

void ContextButton::load() {
    m_session.connection.call(rpc::conversationContext, {m_agent.id, m_conversationId}, this,
                              [this, asked = m_conversationId](const Result<ContextMeter>& reply) {
                                  if (reply && asked == m_conversationId) {
                                      m_meter = *reply;
                                      showMeter();
                                  }
                              });
}

void ContextButton::showMeter() {
    const auto& window = m_meter.contextWindow;
    const double share = window ? static_cast<double>(m_meter.contextTokens) / static_cast<double>(*window) : 0;
    const auto used = Figures::tokens(m_meter.contextTokens);
    auto text = window ? tr("%1%").arg(qRound(share * 100)) : used;
    auto details = window ? tr("The context holds about %1 of %2 tokens.").arg(used, Figures::tokens(*window))
                          : tr("The context holds about %1 tokens. The model's window is not known.").arg(used);
    details += ' ' + tr("This conversation has used %1 tokens.").arg(Figures::tokens(m_meter.tokens));
    if (m_meter.usd.value_or(0) > 0) {
        text += " · " + Figures::dollars(*m_meter.usd);
    }
    setIcon(ringIcon(share, devicePixelRatioF()));
    setText(text);
    setToolTip(plainToolTip(details));
    setAccessibleName(details);
}

void ContextButton::fillMenu(QMenu& menu) {
    auto* compact = menu.addAction(themedIcon("fold-vertical"), tr("Compact now"), this, [this] {
        m_errors->request(m_session.connection, rpc::agentCompact, {m_agent.id}, tr("Waiting for the service…"));
    });
    compact->setEnabled(m_conversationId == m_agent.conversationId && m_meter.contextTokens > 0);
    menu.addAction(themedIcon("chart-column"), tr("Usage and budgets"), this,
                   [this] { m_session.open(teamRoute(m_agent.teamId) + "/usage"); });
    menu.addAction(themedIcon("server"), tr("Context window and prices"), this,
                   [this] { m_session.open("/config/providers/" + toQString(m_agent.model).section(':', 0, 0)); });
}

} // namespace bazilion
