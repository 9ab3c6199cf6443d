#include "service/api/handlers/handlers.h"
#include "service/domain/approvals/approvals.h"
#include "service/domain/lifecycle/decisions.h"

namespace bazilion {

void addApprovalMethods(Dispatcher& api, Services& services) {
    api.reads(rpc::approvalList, approvals::list);
    api.reads(rpc::approvalGet,
              [](Transaction& tx, const ApprovalId& params) { return approvals::get(tx, params.id); });
    api.on(rpc::approvalApprove, [&services](const ApprovalId& params, const Caller&) -> Result<Approval> {
        auto approval =
            TRY(services.database.write([&](Transaction& tx) { return decisions::approve(tx, params.id); }));
        if (approval.status != ApprovalStatus::Delivered) {
            return fail(approval.status == ApprovalStatus::Expired ? ErrorCode::Conflict : ErrorCode::Denied,
                        "Nothing was delivered, and the approval has ended as {}. {} It has to be sent again.",
                        nameOf(approval.status), approval.history.back().note);
        }
        return approval;
    });
    api.removes(rpc::approvalDeny, [](Transaction& tx, const ApprovalId& params) {
        return decisions::close(tx, params.id, ApprovalStatus::Denied);
    });
    api.removes(rpc::approvalCancel, [](Transaction& tx, const ApprovalId& params) {
        return decisions::close(tx, params.id, ApprovalStatus::Cancelled);
    });
}

} // namespace bazilion
