#include "core/protocol/remote.h"

#include "app/cli/commands/commands.h"
#include "app/cli/terminal/table.h"

namespace bazilion::cli {
namespace {

void printTokens(const Items<Token>& tokens) {
    const auto timeOrNever = [](std::optional<Timestamp> time) {
        return time ? Cell(localTime(*time)) : Cell("never", Style::Dim);
    };
    Table table({"ID", "LABEL", "STATE", "EXPIRES", "LAST USED"});
    for (const auto& each : tokens.items) {
        table.add({each.id,
                   each.label,
                   {nameOf(each.state), each.state == TokenState::Active ? Style::Good : Style::Dim},
                   timeOrNever(each.expiresAt),
                   timeOrNever(each.lastUsedAt)});
    }
    table.print("No tokens. Make one with: bazilion token create --label NAME");
}

void printNewToken(const NewToken& made) {
    out().line(made.token);
    err().line("Keep it now: it is not shown again. See where to use it with: bazilion remote status", Style::Dim);
}

void printRemoteStatus(const RemoteStatus& status) {
    if (status.problem) {
        out().line(*status.problem, Style::Bad);
    } else if (!status.url) {
        out().line("HTTP is off. Switch it on with: bazilion config set BAZILION_HTTP_PORT 4321");
    } else {
        Table()
            .add({"On this computer", *status.url})
            .add({"From elsewhere", status.publicOrigin ? Cell(*status.publicOrigin)
                                                        : Cell("no: BAZILION_PUBLIC_ORIGIN is unset", Style::Dim)})
            .add({"Chat", status.publicOrigin ? "protected" : "local"})
            .print();
    }
}

void printInvitation(const Invitation& invitation) {
    out().line(invitation.link);
    err().line("Open it in a browser within 10 minutes. It works once.", Style::Dim);
}

} // namespace

Command tokenCommands() {
    return {.name = "token",
            .summary = "Manages the tokens of the HTTP API",
            .commands = {
                calling("create", rpc::tokenCreate, printNewToken),
                calling("list", rpc::tokenList, printTokens),
                calling("revoke", rpc::tokenRevoke, "Revoked {}.")
                    .positional({"id"})
                    .askingAtTerminal("Revoke the token {}?"),
            }};
}

Command remoteCommands() {
    return {.name = "remote",
            .summary = "Shows the state of the HTTP API, and signs a phone in",
            .commands = {
                calling("status", rpc::remoteStatus, printRemoteStatus),
                calling("invite", rpc::remoteInvite, printInvitation),
            }};
}

} // namespace bazilion::cli
