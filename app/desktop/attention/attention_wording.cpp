#include "app/desktop/attention/attention_wording.h"

#include "app/desktop/session/session.h"
#include "app/desktop/session/when.h"
#include "core/text/strings.h"

namespace bazilion {

QString AttentionWording::routeOf(const AttentionItem& item) {
    return item.kind == AttentionKind::Approval ? approvalRoute(item.sourceId) : "/attention/" + toQString(item.id);
}

Summary AttentionWording::entryOf(const AttentionItem& item, const Directory& directory) {
    constexpr std::array icons{"hand", "triangle-alert",          "repeat",    "clock",     "circle-alert",
                               "mail", "message-circle-question", "file-diff", "lightbulb", "chart-column"};
    return {.key = routeOf(item),
            .icon = icons.at(static_cast<std::size_t>(item.kind)),
            .iconRole = item.needsDecision                       ? "warning"
                        : item.kind == AttentionKind::FailedTurn ? "danger"
                                                                 : "textSecondary",
            .title = titleOf(item),
            .age = When::age(item.time),
            .text = previewOf(textOf(item)),
            .caption = directory.teamName(item.agent.teamId.value_or("")) + " · " + kindOf(item),
            .code = item.kind == AttentionKind::Command};
}

Summary AttentionWording::entryOf(const Approval& approval, const Directory& directory) {
    const bool delivered = approval.status == ApprovalStatus::Delivered;
    return {.key = approvalRoute(approval.id),
            .icon = delivered ? "circle-check" : "ban",
            .iconRole = delivered ? "success" : "textMuted",
            .title = arrowBetween(approval.source, approval.target),
            .age = When::age(approval.history.empty() ? approval.createdAt : approval.history.back().time),
            .text = previewOf(approval.text),
            .caption = directory.teamName(agentOf(approval).teamId.value_or("")) + " · " + statusOf(approval.status)};
}

QString AttentionWording::titleOf(const AttentionItem& item) {
    const auto agent = toQString(item.agent.name);
    switch (item.kind) {
    case AttentionKind::Approval:
        return arrowBetween(item.source.value_or(item.agent), item.target.value_or(item.agent));
    case AttentionKind::Command: return tr("%1 wants to run a command").arg(agent);
    case AttentionKind::Chain: return tr("A chain of mail reached its limit");
    case AttentionKind::Parked: return tr("%1 could not start").arg(agent);
    case AttentionKind::FailedTurn: return tr("A turn of %1 failed").arg(agent);
    case AttentionKind::Question: return tr("%1 has a question").arg(agent);
    case AttentionKind::TrustedChange: return tr("%1 changed text that Agents trust").arg(agent);
    case AttentionKind::Lesson: return tr("A review of %1 proposes a lesson").arg(agent);
    case AttentionKind::Budget: return tr("A daily budget is spent");
    case AttentionKind::Unanswered: break;
    }
    return tr("A hand-off got no reply");
}

std::string AttentionWording::textOf(const AttentionItem& item) {
    const bool isTheServices = item.kind == AttentionKind::Chain || item.kind == AttentionKind::Parked ||
                               item.kind == AttentionKind::FailedTurn || item.kind == AttentionKind::Unanswered ||
                               item.kind == AttentionKind::Budget;
    return isTheServices ? serviceText(item.text).toStdString() : item.text;
}

QString AttentionWording::kindOf(const AttentionItem& item) {
    switch (item.kind) {
    case AttentionKind::Command: return tr("Dangerous command");
    case AttentionKind::Chain: return tr("Chain of mail");
    case AttentionKind::Parked: return item.budgetReached ? tr("Budget reached") : tr("Parked input");
    case AttentionKind::FailedTurn: return tr("Background turn");
    case AttentionKind::Unanswered: return tr("Hand-off");
    case AttentionKind::Question: return tr("Question");
    case AttentionKind::TrustedChange: return tr("Trusted text");
    case AttentionKind::Lesson: return tr("Lesson");
    case AttentionKind::Budget: return tr("Budget reached");
    case AttentionKind::Approval: break;
    }
    return tr("%1 held for approval").arg(nounOf(item.attempt.value_or(AttemptKind::Mail)));
}

QString AttentionWording::nounOf(AttemptKind kind) {
    switch (kind) {
    case AttemptKind::Chat: return tr("Message");
    case AttemptKind::Reply: return tr("Reply", "a noun");
    case AttemptKind::Trigger: return tr("Trigger");
    case AttemptKind::File: return tr("File");
    case AttemptKind::Question: return tr("Question");
    case AttemptKind::Answer: return tr("Answer", "a noun");
    case AttemptKind::Mail:
    case AttemptKind::MailRead: break;
    }
    return tr("Mail");
}

QString AttentionWording::statusOf(ApprovalStatus status) {
    const QStringList words{tr("Pending"), tr("Delivered"), tr("Delivery failed"),
                            tr("Denied"),  tr("Cancelled"), tr("Expired")};
    return words.at(static_cast<int>(status));
}

QString AttentionWording::nameOf(const Party& party, const std::optional<std::string>& homeTeam) {
    if (!party.node.isMember()) {
        return party.node.kind == NodeKind::User ? tr("You") : tr("Outside");
    }
    return toQString(party.teamId && party.teamId != homeTeam ? *party.teamId + '/' + party.name : party.name);
}

std::string AttentionWording::payloadOf(const Approval& approval) {
    auto text = approval.text;
    for (const auto& name : approval.attachments) {
        text += (text.empty() ? "" : "\n") + tr("Attached: %1").arg(toQString(name)).toStdString();
    }
    return text;
}

const Party& AttentionWording::agentOf(const Approval& approval) {
    return approval.source.node.isMember() ? approval.source : approval.target;
}

QString AttentionWording::arrowBetween(const Party& source, const Party& target) {
    const auto& home = source.teamId ? source.teamId : target.teamId;
    return nameOf(source, home) + " → " + nameOf(target, home);
}

QString AttentionWording::previewOf(const std::string& text) {
    return text.empty() ? tr("Continue the last turn") : toQString(withVisibleControls(headline(text, 300)));
}

} // namespace bazilion
