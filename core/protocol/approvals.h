#pragma once

#include "core/protocol/decisions.h"

namespace bazilion {

inline constexpr std::chrono::hours approvalLifetime{24};

enum class ApprovalStatus { Pending, Delivered, DeliveryFailed, Denied, Cancelled, Expired };
constexpr auto enumNames(ApprovalStatus /*tag*/) {
    return spellings("pending", "delivered", "delivery_failed", "denied", "cancelled", "expired");
}

struct ApprovalStep {
    Timestamp time;
    ApprovalStatus status = ApprovalStatus::Pending;
    std::string note;

    static constexpr auto fields() {
        return std::tuple{
            field("time", &ApprovalStep::time),
            field("status", &ApprovalStep::status),
            field("note", &ApprovalStep::note, "Why, where it was not the person's decision"),
        };
    }
};

/// One attempt that an `approval_required` edge holds.
struct Approval {
    std::string id;
    AttemptKind kind = AttemptKind::Mail;
    ApprovalStatus status = ApprovalStatus::Pending;
    Party source;
    Party target;
    std::string text;
    bool truncated = false;
    std::vector<ConsultedEdge> edges;
    std::optional<std::string> conversationId;
    Timestamp createdAt;
    Timestamp expiresAt;
    std::vector<ApprovalStep> history;
    std::vector<std::string> attachments;

    static constexpr auto fields() {
        return std::tuple{
            field("id", &Approval::id),
            field("kind", &Approval::kind, "Never mail_read"),
            field("status", &Approval::status),
            field("source", &Approval::source),
            field("target", &Approval::target),
            field("text", &Approval::text,
                  "The payload; of a file, its description and its start; empty for a request to continue. In lists, "
                  "at most its first 4 KiB"),
            field("truncated", &Approval::truncated, "The text is cut: approval.get has all of it"),
            field("edges", &Approval::edges, "As they were when it was held"),
            field("conversationId", &Approval::conversationId,
                  "The sender's conversation; of a chat message, the recipient's"),
            field("createdAt", &Approval::createdAt),
            field("expiresAt", &Approval::expiresAt),
            field("history", &Approval::history),
            defaulted("attachments", &Approval::attachments, "The names of a chat message's files"),
        };
    }
};

struct ListApprovalsParams {
    std::optional<ApprovalStatus> status;
    std::optional<std::string> team;
    std::optional<std::int64_t> limit;

    static constexpr auto fields() {
        return std::tuple{
            field("status", &ListApprovalsParams::status, "Only those in this state"),
            field("team", &ListApprovalsParams::team, "Only those with an end in this Team"),
            field("limit", &ListApprovalsParams::limit, "At most this many, the newest ones"),
        };
    }
};

struct ApprovalId {
    std::string id;

    static constexpr auto fields() { return std::tuple{field("id", &ApprovalId::id, "The approval's id")}; }
};

namespace rpc {
inline constexpr Method<ListApprovalsParams, Items<Approval>> approvalList{
    "approval.list", "Lists communication approvals, newest first"};
inline constexpr Method<ApprovalId, Approval> approvalGet{"approval.get", "Shows an approval, whole"};
inline constexpr Method<ApprovalId, Approval> approvalApprove{
    "approval.approve", "Delivers a held attempt once, if today's policy still has its route"};
inline constexpr Method<ApprovalId, Approval> approvalDeny{"approval.deny", "Refuses a held attempt"};
inline constexpr Method<ApprovalId, Approval> approvalCancel{"approval.cancel", "Withdraws a held attempt"};
} // namespace rpc

} // namespace bazilion
