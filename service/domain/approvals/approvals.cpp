#include "service/domain/approvals/approvals.h"

#include "core/protocol/service.h"
#include "core/text/strings.h"
#include "service/domain/limits.h"
#include "service/domain/teams/agents.h"
#include "service/domain/teams/teams.h"

namespace bazilion::approvals {
namespace {

Approval readApproval(const Row& row) {
    std::string record;
    std::string text;
    row.into(record, text);
    auto approval = fromJsonText<Approval>(record);
    approval.text = std::move(text);
    return approval;
}

/// Differs after a move of either end, also one that went there and back.
Result<std::string> membershipsOf(Transaction& tx, const Approval& approval) {
    std::string memberships;
    for (const auto& id : {approval.source.node.id, approval.target.node.id}) {
        memberships += TRY(tx.sql.value<std::string>("SELECT moves FROM agents WHERE id = ?", id)).value_or("") + ';';
    }
    return memberships;
}

Status announceApproval(Transaction& tx, const Approval& approval) {
    tx.publish(event::changed, {Resource::Approvals, approval.id});
    tx.publish(event::changed, {Resource::Attention});
    return approval.source.node.id ? agents::announceIfPresent(tx, *approval.source.node.id) : Status();
}

} // namespace

Status hold(Transaction& tx, const Attempt& attempt, const std::string& subjectId, std::string_view text,
            std::vector<std::string> attachments, Milliseconds lifetime) {
    const Approval approval{.id = attempt.approvalId.value(),
                            .kind = attempt.origin == AttemptKind::MailRead ? AttemptKind::Mail : attempt.origin,
                            .source = attempt.source,
                            .target = attempt.target,
                            .edges = attempt.edges,
                            .conversationId = attempt.conversationId,
                            .createdAt = tx.now,
                            .expiresAt = tx.now + lifetime,
                            .history = {{tx.now, ApprovalStatus::Pending, attempt.reason}},
                            .attachments = std::move(attachments)};
    const auto memberships = TRY(membershipsOf(tx, approval));
    TRY(tx.sql.run("INSERT INTO approvals (id, status, source_id, target_id, source_team, target_team, memberships, "
                   "subject_id, expires_at, record, text) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                   approval.id, approval.status, approval.source.node.id, approval.target.node.id,
                   approval.source.teamId, approval.target.teamId, memberships, subjectId, approval.expiresAt,
                   toJsonText(approval), text));
    return announceApproval(tx, approval);
}

Result<Approval> get(Transaction& tx, const std::string& id) {
    auto found =
        TRY(tx.sql.list(readApproval, "SELECT record, text FROM approvals WHERE id = ?", asciiLower(trimmed(id))));
    if (found.empty()) {
        return fail(ErrorCode::NotFound, "There is no approval \"{}\". See them all with: bazilion approval list",
                    headline(id, 80));
    }
    return std::move(found.front());
}

Result<std::vector<Approval>> list(Transaction& tx, const ListApprovalsParams& params) {
    const auto team = params.team ? TRY(teams::get(tx, *params.team)).id : std::string();
    const auto limit = TRY(rowLimit(params.limit));
    const auto readPreview = [](const Row& row) {
        auto approval = readApproval(row);
        approval.truncated = cutToPreview(approval.text);
        return approval;
    };
    return tx.sql.list(readPreview,
                       fmt::format("SELECT record, substr(text, 1, ?) FROM approvals WHERE status {} ? "
                                   "AND ? IN ('', source_team, target_team) ORDER BY position DESC LIMIT ?",
                                   params.status ? "=" : "IS NOT"),
                       previewBytes + 1, params.status, team, limit);
}

Result<std::vector<std::string>> pendingOf(Transaction& tx, const std::string& agentId) {
    return tx.sql.column("SELECT id FROM approvals WHERE status = 'pending' AND ? IN (source_id, target_id)", agentId);
}

Result<std::vector<std::string>> overdue(Transaction& tx) {
    return tx.sql.column("SELECT id FROM approvals WHERE status = 'pending' AND expires_at <= ?", tx.now);
}

Result<std::optional<Timestamp>> nextExpiry(Transaction& tx) {
    return tx.sql.value<Timestamp>(
        "SELECT expires_at FROM approvals WHERE status = 'pending' ORDER BY expires_at LIMIT 1");
}

Result<Pending> pending(Transaction& tx, const std::string& id) {
    Pending held;
    held.approval = TRY(get(tx, id));
    if (held.approval.status != ApprovalStatus::Pending) {
        return fail(ErrorCode::Conflict, "That approval is no longer pending: its state is {}. Nothing was changed.",
                    nameOf(held.approval.status));
    }
    std::string memberships;
    TRY(tx.sql.rows("SELECT subject_id, memberships FROM approvals WHERE id = ?", held.approval.id))
        .at(0)
        .into(held.subjectId, memberships);
    held.anEndHasMoved = memberships != TRY(membershipsOf(tx, held.approval));
    return held;
}

Result<Approval> finish(Transaction& tx, Approval approval, ApprovalStatus status, std::string note) {
    approval.status = status;
    approval.history.push_back({tx.now, status, std::move(note)});
    auto text = std::exchange(approval.text, {});
    TRY(tx.sql.run("UPDATE approvals SET status = ?, record = ? WHERE id = ?", status, toJsonText(approval),
                   approval.id));
    TRY(announceApproval(tx, approval));
    approval.text = std::move(text);
    return approval;
}

} // namespace bazilion::approvals
