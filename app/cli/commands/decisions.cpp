#include "app/cli/chat/printer.h"
#include "app/cli/commands/commands.h"
#include "app/cli/terminal/printable.h"
#include "app/cli/terminal/table.h"
#include "core/text/strings.h"

namespace bazilion::cli {
namespace {

void printRequests(const Items<CommandRequest>& requests) {
    Table table({"ID", "DANGER", "SANDBOX", "EXPIRES", "COMMAND"});
    for (const auto& request : requests.items) {
        table.add({request.id, nameOf(request.danger), nameOf(request.sandbox), localTime(request.expiresAt),
                   replaceAll(unambiguous(request.command), "\n", " ⏎ ")});
    }
    table.print("No command waits for a decision.");
}

Result<Exit> decide(Session& session, const DecideCommandParams& params) {
    const bool allows = params.decision != CommandDecision::Deny;
    if (allows && !session.assumeYes) {
        const auto requests = TRY(session.call(rpc::commandList)).items;
        const auto request = std::ranges::find(requests, params.id, &CommandRequest::id);
        if (request == requests.end()) {
            return fail(ErrorCode::NotFound, "No command waits under that id. See them with: bazilion command list");
        }
        describeRequest(*request);
        TRY(session.confirm("Run it?"));
    }
    return session.report(TRY(session.call(rpc::commandDecide, params)),
                          [&](const Empty& /*reply*/) { out().line(allows ? "Allowed." : "Denied."); });
}

} // namespace

Command decisionCommands() {
    return {.name = "command",
            .summary = "Decides on dangerous commands",
            .commands = {
                calling("list", rpc::commandList, printRequests),
                command("decide", "Decides on a waiting command. Allowing it asks first, unless --yes is given", decide)
                    .positional({"id", "decision"})
                    .askingItself(),
            }};
}

} // namespace bazilion::cli
