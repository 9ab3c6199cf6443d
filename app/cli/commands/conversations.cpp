#include "app/cli/chat/printer.h"
#include "app/cli/commands/commands.h"
#include "app/cli/terminal/table.h"
#include "app/cli/views/files.h"

namespace bazilion::cli {
namespace {

struct HistoryOptions : HistoryParams {
    bool teamWork = false;

    static constexpr auto fields() {
        return std::tuple_cat(
            HistoryParams::fields(),
            std::tuple{defaulted("teamWork", &HistoryOptions::teamWork,
                                 "Its team work conversation: the turns that its teammates' mail woke")});
    }
};

void printConversations(const Items<Conversation>& conversations) {
    Table table({"ID", "UPDATED", "ROLE", "TITLE"});
    for (const auto& each : conversations.items) {
        const auto* unlessTeamWork = each.triggerId ? "trigger" : "";
        const auto unlessActive = Cell(each.teamWork ? "team work" : unlessTeamWork, Style::Accent);
        table.add(
            {each.id, localTime(each.updatedAt), each.active ? Cell("active", Style::Good) : unlessActive, each.title});
    }
    table.print("No conversations.");
}

void printActive(const Conversation& conversation) {
    out().line(fmt::format("The active conversation is {}.", conversation.id));
}

void printHistoryEdge(const ChatHistory& history) {
    if (history.blocks.empty()) {
        err().line(history.teamWork ? "The conversation is empty."
                                    : "The conversation is empty. --team-work shows the turns that mail woke.",
                   Style::Dim);
    } else if (history.hasOlder) {
        err().line(fmt::format("For what came earlier, add: --before {}", history.blocks.front().id), Style::Dim);
    }
}

void printHistory(const ChatHistory& history) {
    printHistoryEdge(history);
    ChatPrinter printer;
    for (const auto& block : history.blocks) {
        printer.show(block);
    }
    printer.pause();
}

std::string auditHeadingOf(const ChatBlock& block) {
    if (block.tool) {
        return fmt::format("tool {}, {}", block.tool->name,
                           block.mail ? nameOf(block.mail->status) : nameOf(block.state));
    }
    if (block.mail) {
        return fmt::format("mail from {}", block.mail->peer);
    }
    return std::string(block.kind == BlockKind::Text ? "reply" : nameOf(block.kind));
}

/// Nothing is cut, and all of it goes to standard output.
void printAudit(const ChatHistory& history) {
    printHistoryEdge(history);
    for (const auto& block : history.blocks) {
        out().write(localTime(block.time) + "  ", Style::Dim).line(auditHeadingOf(block), Style::Bold);
        if (block.tool) {
            out()
                .indented("  ", toText(block.tool->arguments), Style::Accent)
                .indented("  ", block.tool->diff.value_or(""));
        }
        out().indented("  ", block.text);
        describeAttachments(block.attachments, out());
    }
}

Result<HistoryParams> historyParamsOf(Session& session, const HistoryOptions& options) {
    HistoryParams params = static_cast<const HistoryParams&>(options);
    if (!options.teamWork) {
        return params;
    }
    if (options.conversation) {
        return fail(ErrorCode::InvalidInput, "Give either a conversation's id or --team-work.");
    }
    const auto conversations = TRY(session.call(rpc::conversationList, {options.agent})).items;
    const auto found = std::ranges::find_if(conversations, &Conversation::teamWork);
    if (found == conversations.end()) {
        return fail(ErrorCode::NotFound, "{} has no team work conversation yet. Mail from a teammate begins it.",
                    options.agent);
    }
    params.conversation = found->id;
    return params;
}

Result<Exit> showConversation(Session& session, const HistoryOptions& options) {
    const auto params = TRY(historyParamsOf(session, options));
    return session.report(TRY(session.call(rpc::chatHistory, params)), printHistory);
}

Result<Exit> inspectConversation(Session& session, const HistoryOptions& options) {
    const auto params = TRY(historyParamsOf(session, options));
    return session.report(TRY(session.call(rpc::agentInspect, params)), printAudit);
}

} // namespace

Command conversationCommands() {
    return {.name = "conversation",
            .summary = "Shows an Agent's conversations and switches between them",
            .commands = {
                calling("list", rpc::conversationList, printConversations).positional({"agent"}),
                command("show", "Prints a conversation", showConversation).positional({"agent", "conversation"}),
                calling("new", rpc::conversationNew, printActive).positional({"agent"}),
                calling("resume", rpc::conversationResume, printActive).positional({"agent", "id"}),
            }};
}

Command inspectCommand() {
    return command("inspect", rpc::agentInspect.summary, inspectConversation).positional({"agent", "conversation"});
}

} // namespace bazilion::cli
