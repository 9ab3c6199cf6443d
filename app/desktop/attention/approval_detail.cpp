#include "app/desktop/attention/approval_detail.h"

#include "app/desktop/attention/attention_wording.h"
#include "app/desktop/attention/route_edges.h"
#include "app/desktop/session/when.h"

namespace bazilion {

ApprovalDetail::ApprovalDetail(Session& shared, std::string id)
    : AttentionDetail(shared), m_id(std::move(id)), m_attempt(makeColumn({}, {}, 20)),
      m_effect(makeLabel({}, "caption")), m_history(makeColumn({}, {}, 8)),
      m_historyPart(widgetOf(makeColumn({makeLabel(tr("History"), "heading"), widgetOf(m_history)}, {0, 20, 0, 0}, 10),
                             "drawer")) {
    approveButton =
        makeAction(makeButton("approve", tr("Approve once"), "primary", "check"), rpc::approvalApprove, {m_id});
    auto* deny = makeAction(makeButton("deny", tr("Deny")), rpc::approvalDeny, {m_id});
    auto* cancel = makeAction(makeButton("cancelApproval", tr("Cancel"), "quiet"), rpc::approvalCancel, {m_id});
    cancel->setToolTip(tr("Withdraws the request without refusing it."));
    m_actions = widgetOf(makeColumn({widgetOf(makeRow({approveButton, deny, nullptr, cancel})), m_effect}, {}, 8));
    form->add(m_attempt);
    form->add(notice);
    form->add(m_actions);
    form->add(m_historyPart);
    m_actions->hide();
    m_historyPart->hide();
    setHeading(tr("Communication approval"), {}, tr("Loading…"));

    session.connection.on(event::changed, this, [this](const Change& change) {
        if (change.resource == Resource::Approvals && change.id.value_or(m_id) == m_id) {
            load();
        }
    });
    connect(&session.connection, &Connection::synchronise, this, &ApprovalDetail::load);
    load();
}

void ApprovalDetail::load() {
    session.connection.call(rpc::approvalGet, {m_id}, this, [this](const Result<Approval>& reply) {
        if (reply) {
            if (m_attempt->count() == 0) {
                showAttempt(*reply);
            }
            showStatus(*reply);
            showHistory(*reply);
        } else if (m_attempt->count() == 0) {
            setHeading(tr("Communication approval"), tr("This approval cannot be shown"), messageOf(reply.error()));
        }
    });
}

void ApprovalDetail::showAttempt(const Approval& approval) {
    const auto kind = tr("%1 · plain text").arg(AttentionWording::nounOf(approval.kind));
    const auto ends =
        AttentionWording::nameOf(approval.source, {}) + " → " + AttentionWording::nameOf(approval.target, {});
    const auto text = AttentionWording::payloadOf(approval);
    m_attempt->addWidget(makeTextCard(ends, kind, text.empty() ? tr("Continue the last turn").toStdString() : text));
    if (!approval.edges.empty()) {
        m_attempt->addWidget(new RouteEdges(session, approval.edges));
    }
    m_effect->setText(effectOf(approval));
    if (const auto agentId = AttentionWording::agentOf(approval).node.id.value_or("");
        session.directory.agent(agentId) != nullptr) {
        setSource(agentRoute(agentId) + "/inspect/" + toQString(approval.conversationId.value_or("")));
    }
}

void ApprovalDetail::showStatus(const Approval& approval) {
    using enum StatusBadge::Tint;
    constexpr std::array tints{Warning, Success, Danger, Danger, Plain, Plain};
    const bool pending = approval.status == ApprovalStatus::Pending;
    setHeading(tr("Communication approval"), titleOf(approval), outcomeOf(approval));
    badge->say(tints.at(static_cast<std::size_t>(approval.status)), AttentionWording::statusOf(approval.status),
               pending ? "hand" : "");
    m_actions->setVisible(pending);
}

void ApprovalDetail::showHistory(const Approval& approval) {
    const QStringList steps{tr("Held by the policy"),
                            tr("Approved and delivered"),
                            tr("Approved, but not delivered"),
                            tr("Denied"),
                            tr("Cancelled"),
                            tr("Expired")};
    clearLayout(m_history);
    for (const auto& step : approval.history) {
        auto* time = makeLabel(When::clock(step.time), "caption");
        time->setWordWrap(false);
        time->setMinimumWidth(0);
        const auto& words = steps.at(static_cast<int>(step.status));
        auto* line = makeRow({time}, {}, 12);
        line->setAlignment(time, Qt::AlignTop);
        line->addWidget(makeLabel(step.note.empty() ? words : words + ". " + serviceText(step.note), "badgeCaption"),
                        1);
        m_history->addWidget(widgetOf(line));
    }
    m_historyPart->show();
}

QString ApprovalDetail::titleOf(const Approval& approval) {
    const auto& home = AttentionWording::agentOf(approval).teamId;
    const auto source = AttentionWording::nameOf(approval.source, home);
    const auto target = AttentionWording::nameOf(approval.target, home);
    const bool pending = approval.status == ApprovalStatus::Pending;
    switch (approval.kind) {
    case AttemptKind::Chat: return tr("Your message to %1").arg(target);
    case AttemptKind::Reply: return (pending ? tr("%1 wants to reply to you") : tr("A reply from %1")).arg(source);
    case AttemptKind::Trigger: return (pending ? tr("A trigger wants to wake %1") : tr("A trigger of %1")).arg(target);
    case AttemptKind::File: return (pending ? tr("%1 wants to hand you a file") : tr("A file from %1")).arg(source);
    case AttemptKind::Question:
        return (pending ? tr("%1 wants to ask you something") : tr("A question from %1")).arg(source);
    case AttemptKind::Answer: return tr("Your answer to %1").arg(target);
    case AttemptKind::Mail:
    case AttemptKind::MailRead: break;
    }
    return (pending ? tr("%1 wants to mail %2") : tr("Mail from %1 to %2")).arg(source, target);
}

QString ApprovalDetail::outcomeOf(const Approval& approval) {
    if (approval.status == ApprovalStatus::Pending) {
        return tr("Nothing has been delivered. This request expires %1.").arg(When::dayAndClock(approval.expiresAt));
    }
    return approval.status == ApprovalStatus::Delivered ? tr("It was approved, and delivered once.")
                                                        : tr("Nothing was delivered, and this request is closed.");
}

QString ApprovalDetail::effectOf(const Approval& approval) {
    const auto target = toQString(approval.target.name);
    switch (approval.kind) {
    case AttemptKind::Chat: return tr("Approving gives this one message to %1, in a protected turn.").arg(target);
    case AttemptKind::Reply: return tr("Approving shows this one reply in the chat.");
    case AttemptKind::Trigger: return tr("Approving wakes %1 this once, in a protected turn.").arg(target);
    case AttemptKind::File: return tr("Approving shows this one file in the chat and in the Team's results.");
    case AttemptKind::Question: return tr("Approving shows this one question, which you can then answer.");
    case AttemptKind::Answer: return tr("Approving gives this one answer to %1.").arg(target);
    case AttemptKind::Mail:
    case AttemptKind::MailRead: break;
    }
    return tr("Approving delivers this one mail and wakes %1 in a protected turn.").arg(target);
}

} // namespace bazilion
