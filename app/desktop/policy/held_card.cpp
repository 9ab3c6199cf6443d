#include "app/desktop/policy/held_card.h"

#include "app/desktop/attention/attention_wording.h"
#include "app/desktop/graph/canvas.h"
#include "app/desktop/session/when.h"

namespace bazilion::graph {

HeldCard::HeldCard(Session& session, std::string teamId, Editor& editor)
    : QFrame(&editor.canvas()), m_session(session), m_teamId(std::move(teamId)), m_editor(editor),
      m_route(makeElided({}, "heading")), m_time(makeWord({})), m_text(makeLabel({}, "badgeCaption")),
      m_approve(makeButton("approveHeld", tr("Approve once"), "compact")),
      m_deny(makeButton("denyHeld", tr("Deny"), "compact")), m_open(makeLink("openHeld", tr("Open"))) {
    setObjectName("heldCard");
    setLook(this, "heldCard");
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    auto* column = makeColumn({}, {12, 10, 12, 10}, 8);
    column->addLayout(makeRow({m_route, nullptr, m_time}));
    column->addWidget(m_text);
    column->addLayout(makeRow({m_approve, m_deny, nullptr, m_open}));
    setLayout(column);
    hide();
    m_approve->installEventFilter(this);
    m_deny->installEventFilter(this);
    connect(m_approve, &QPushButton::clicked, this, [this] { decide(rpc::approvalApprove); });
    connect(m_deny, &QPushButton::clicked, this, [this] { decide(rpc::approvalDeny); });
    connect(m_open, &QPushButton::clicked, this, [this] { m_session.open(approvalRoute(m_approvalId)); });
    connect(&editor.canvas(), &Canvas::viewChanged, this, &HeldCard::follow);
}

void HeldCard::present(const Ends& edge, const std::vector<Approval>& approvals) {
    constexpr int mostShown = 160;
    const auto& approval = approvals.front();
    const auto text = toQString(withVisibleControls(AttentionWording::payloadOf(approval))).simplified();
    const bool whole = text.size() <= mostShown && !approval.truncated;
    m_edge = edge;
    if (std::exchange(m_approvalId, approval.id) != approval.id) {
        m_approve->setEnabled(true);
        m_deny->setEnabled(true);
    }
    m_route->setText(tr("%1 → %2").arg(AttentionWording::nameOf(approval.source, m_teamId),
                                       AttentionWording::nameOf(approval.target, m_teamId)));
    m_time->setText(approvals.size() > 1 ? tr("1 of %1").arg(approvals.size()) : When::clock(approval.createdAt));
    m_text->setText(text.isEmpty() ? tr("A request to continue.") : whole ? text : text.left(mostShown) + "…");
    m_open->setText(whole ? tr("Open") : tr("Read it all"));
    m_open->setAccessibleName(m_open->text());
    show();
    follow();
}

/// The second half of a double click would decide the next attempt, unread.
bool HeldCard::eventFilter(QObject* /*watched*/, QEvent* event) {
    return event->type() == QEvent::MouseButtonDblClick;
}

void HeldCard::decide(const Method<ApprovalId, Approval>& method) {
    m_editor.canvas().setFocus();
    m_approve->setEnabled(false);
    m_deny->setEnabled(false);
    m_session.connection.call(method, {m_approvalId}, this, [this](const Result<Approval>& decided) {
        if (!decided) {
            m_approve->setEnabled(true);
            m_deny->setEnabled(true);
            m_editor.notice()->report(Tone::Danger, messageOf(decided.error()));
        }
    });
}

void HeldCard::follow() {
    const auto& canvas = m_editor.canvas();
    const auto* edge = canvas.scene().find(m_edge);
    if (isHidden() || edge == nullptr || !edge->badge) {
        return;
    }
    const auto badge =
        QRectF(canvas.toView(edge->badge->box.topLeft()), canvas.toView(edge->badge->box.bottomRight())).toRect();
    const auto room = canvas.rect().adjusted(8, 8, -8, -8);
    const int wide = std::min(300, room.width());
    QRect card(0, 0, wide, heightForWidth(wide));
    card.moveCenter(badge.center());
    if (badge.right() + 12 + wide <= room.right()) {
        card.moveLeft(badge.right() + 12);
    } else if (badge.left() - 12 - wide >= room.left()) {
        card.moveRight(badge.left() - 12);
    } else if (badge.bottom() + 10 + card.height() <= room.bottom()) {
        card.moveTop(badge.bottom() + 10);
    } else {
        card.moveBottom(badge.top() - 10);
    }
    card.moveTo(std::max(std::min(card.left(), room.right() - card.width()), room.left()),
                std::max(std::min(card.top(), room.bottom() - card.height()), room.top()));
    setGeometry(card);
}

} // namespace bazilion::graph
