#pragma once

#include "core/protocol/approvals.h"
#include "service/store/database.h"

// The store of held attempts. What a decision does to the input, mail or reply is in lifecycle/decisions.h.
namespace bazilion::approvals {

/// For an attempt that needs approval. From now on `text` is kept here alone.
Status hold(Transaction& tx, const Attempt& attempt, const std::string& subjectId, std::string_view text,
            std::vector<std::string> attachments = {}, Milliseconds lifetime = approvalLifetime);

Result<Approval> get(Transaction& tx, const std::string& id);
Result<std::vector<Approval>> list(Transaction& tx, const ListApprovalsParams& params);
/// The ids of those that have this Agent at either end.
Result<std::vector<std::string>> pendingOf(Transaction& tx, const std::string& agentId);
Result<std::vector<std::string>> overdue(Transaction& tx);
Result<std::optional<Timestamp>> nextExpiry(Transaction& tx);

struct Pending {
    Approval approval;
    std::string subjectId;
    bool anEndHasMoved = false;
};

/// A conflict once it has been decided.
Result<Pending> pending(Transaction& tx, const std::string& id);
Result<Approval> finish(Transaction& tx, Approval approval, ApprovalStatus status, std::string note = {});

} // namespace bazilion::approvals
