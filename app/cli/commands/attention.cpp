#include "app/cli/views/attention.h"

#include "app/cli/commands/commands.h"

namespace bazilion::cli {
namespace {

void printAttention(const Items<AttentionItem>& attention) {
    for (const auto& item : attention.items) {
        if (&item != attention.items.data()) {
            out().line();
        }
        describeAttention(item, Place::Shell, out());
    }
    if (attention.items.empty()) {
        out().line("Nothing needs you.", Style::Dim);
    }
}

Result<Exit> acknowledgeNotices(Session& session, const AcknowledgeParams& params) {
    if (params.id.has_value() == params.all) {
        return fail(ErrorCode::InvalidInput,
                    "Give either a notice's id or --all. See them with: bazilion attention list");
    }
    return session.report(TRY(session.call(rpc::attentionAck, params)), [&](const Empty& /*reply*/) {
        out().line(params.all ? "Acknowledged every notice." : "Acknowledged.");
    });
}

} // namespace

Command attentionCommands() {
    return {
        .name = "attention",
        .summary = "Shows what needs you: decisions, and work that has stalled",
        .commands = {
            calling("list", rpc::attentionList, printAttention),
            command("ack", rpc::attentionAck.summary, acknowledgeNotices)
                .positional({"id"})
                .taking("id", Value::Notice),
            calling("retry", rpc::attentionRetry, "It is tried again.").positional({"id"}).taking("id", Value::Notice),
        }};
}

} // namespace bazilion::cli
