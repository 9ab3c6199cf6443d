#include "app/cli/views/approvals.h"

#include "app/cli/terminal/printable.h"
#include "core/policy/authorizer.h"

namespace bazilion::cli {

std::string routeBetween(const Party& source, const Party& target, const std::string& team) {
    return fmt::format("{} → {}", policy::addressOf(source, team), policy::addressOf(target, team));
}

Cell postureCell(std::optional<Posture> posture) {
    if (!posture) {
        return {"none", Style::Bad};
    }
    return {nameOf(*posture), posture == Posture::Allow ? Style::Good : Style::Warning};
}

Cell approvalStatusCell(ApprovalStatus status) {
    switch (status) {
    case ApprovalStatus::Pending: return {nameOf(status), Style::Warning};
    case ApprovalStatus::Delivered: return {nameOf(status), Style::Good};
    case ApprovalStatus::DeliveryFailed: return {nameOf(status), Style::Bad};
    default: return nameOf(status);
    }
}

void describeApproval(const Approval& approval, Stream& stream) {
    Table table;
    table.add({"Id", approval.id})
        .add({"Kind", nameOf(approval.kind)})
        .add({"Route", routeBetween(approval.source, approval.target)})
        .add({"Status", approvalStatusCell(approval.status)})
        .add({"Held", localTime(approval.createdAt)});
    for (const auto& edge : approval.edges) {
        if (edge.posture == Posture::ApprovalRequired) {
            table.add(
                {"Held by", fmt::format("{} in {}, revision {}", routeBetween(edge.source, edge.target, edge.teamId),
                                        edge.teamId, edge.revision)});
        }
    }
    if (approval.status == ApprovalStatus::Pending) {
        table.add({"Expires", localTime(approval.expiresAt)});
    }
    for (const auto& step : approval.history) {
        if (step.status != ApprovalStatus::Pending) {
            table.add({"Ended", localTime(step.time) + (step.note.empty() ? "" : ": " + step.note)});
        }
    }
    table.print({}, stream);
    stream.line().indented("| ", approval.text.empty() ? "(no text: a request to continue, or attachments)"
                                                       : unambiguous(approval.text));
    for (const auto& name : approval.attachments) {
        stream.endLine().line("Attached: " + unambiguous(name));
    }
}

std::string outcomeOfApproval(const Approval& approval) {
    return fmt::format("The {} {} is {}.", approval.kind == AttemptKind::Chat ? "message" : nameOf(approval.kind),
                       routeBetween(approval.source, approval.target), nameOf(approval.status));
}

std::string howToDecide(const std::string& approvalId, Place place) {
    return place == Place::Chat ? fmt::format("Decide on {} with /approvals.", approvalId)
                                : fmt::format("Approve (or deny) it with: bazilion approval approve {}", approvalId);
}

std::string heldMessageNote(const Input& input, Place place) {
    return "The Team's policy holds the message for approval. " + howToDecide(input.approvalId.value_or(""), place);
}

} // namespace bazilion::cli
