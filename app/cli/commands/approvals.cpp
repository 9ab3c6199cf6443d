#include "app/cli/views/approvals.h"

#include "app/cli/commands/commands.h"
#include "app/cli/terminal/printable.h"
#include "core/text/strings.h"

namespace bazilion::cli {
namespace {

void printApprovals(const Items<Approval>& approvals) {
    Table table({"ID", "STATUS", "KIND", "ROUTE", "HELD", "TEXT"});
    for (const auto& each : approvals.items) {
        table.add({each.id, approvalStatusCell(each.status), nameOf(each.kind), routeBetween(each.source, each.target),
                   localTime(each.createdAt), unambiguous(headline(each.text, 40))});
    }
    table.print("No approvals.");
}

void printApproval(const Approval& approval) {
    describeApproval(approval, out());
}

void printApprovalOutcome(const Approval& approval) {
    out().line(outcomeOfApproval(approval));
}

Result<Exit> approveHeld(Session& session, const ApprovalId& params) {
    TRY(session.checkCanConfirm(fmt::format("Approve {}?", params.id)));
    // One that is no longer pending never is again, and the service says what became of it.
    if (const auto approval = TRY(session.call(rpc::approvalGet, params));
        approval.status == ApprovalStatus::Pending && !session.assumeYes) {
        describeApproval(approval, err());
        err().line();
        TRY(session.confirm("Deliver it?"));
    }
    return session.report(TRY(session.call(rpc::approvalApprove, params)), printApprovalOutcome);
}

Command withApprovalId(Command command) {
    return std::move(command).positional({"id"}).taking("id", Value::Approval);
}

} // namespace

Command approvalCommands() {
    return {.name = "approval",
            .summary = "Decides on the messages that a Team's policy holds",
            .commands = {
                calling("list", rpc::approvalList, printApprovals, rpc::approvalGet.name),
                withApprovalId(calling("show", rpc::approvalGet, printApproval)),
                withApprovalId(command("approve", rpc::approvalApprove.summary, approveHeld)).askingItself(),
                withApprovalId(calling("deny", rpc::approvalDeny, printApprovalOutcome)),
                withApprovalId(calling("cancel", rpc::approvalCancel, printApprovalOutcome)),
            }};
}

} // namespace bazilion::cli
