#include "app/cli/chat/chore.h"
#include "app/cli/chat/printer.h"
#include "app/cli/commands/commands.h"
#include "app/cli/commands/documents.h"
#include "app/cli/terminal/table.h"
#include "app/cli/views/files.h"
#include "app/cli/views/spend.h"
#include "core/text/base64.h"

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

struct ImageOptions {
    std::string agent;
    std::string block;
    std::optional<std::string> conversation;
    std::int64_t index = 0;
    std::string output;

    static constexpr auto fields() {
        return std::tuple{
            field("agent", &ImageOptions::agent, "The Agent's id, its name, or team/name"),
            field("block", &ImageOptions::block, "The id of the block that has the image"),
            field("conversation", &ImageOptions::conversation, "By default the active one"),
            defaulted("index", &ImageOptions::index, "Which of the block's images, from 0"),
            field("output", &ImageOptions::output, "The file to write"),
        };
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

struct ExportConversationOptions : ConversationChoice {
    std::optional<std::string> output;

    static constexpr auto fields() {
        return std::tuple_cat(ConversationChoice::fields(),
                              std::tuple{field("output", &ExportConversationOptions::output, "Write it to this file")});
    }
};

void printConversationHits(const Items<ConversationHit>& hits) {
    for (const auto& hit : hits.items) {
        out().write(hit.id + "  ", Style::Dim).line(hit.title, Style::Bold).indented("  ", hit.snippet);
    }
    if (hits.items.empty()) {
        out().line("No conversation has those words.");
    }
}

Result<Exit> exportConversation(Session& session, const ExportConversationOptions& options) {
    const auto exported = TRY(session.call(rpc::conversationExport, options));
    const bool toFile = options.output && options.output != "-";
    TRY(toFile ? writeDocument(session, exported.markdown, *options.output) : Status());
    return session.report(exported, [&](const ConversationExport& /*result*/) {
        out().write(toFile ? fmt::format("Wrote {}.\n", *options.output) : exported.markdown);
    });
}

Result<Exit> compactConversation(Session& session, const AgentRef& params) {
    const auto agent = TRY(session.call(rpc::agentGet, params));
    const auto input = TRY(runChore(session, agent.id, [&] { return session.call(rpc::agentCompact, {agent.id}); },
                                    {.removed = "The compaction was removed from the queue.",
                                     .stopped = "The compaction was stopped. The history stays as it is.",
                                     .serviceGone = "The service went away. The history stays as it is."}));
    return session.report(TRY(session.call(rpc::conversationContext, {agent.id, input.conversationId})),
                          [](const ContextMeter& meter) { out().line("Compacted. " + describeMeter(meter)); });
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
    const auto history = TRY(session.call(rpc::chatHistory, params));
    // A script's look is not the person's. A full disk must not keep anyone from reading.
    if (!session.json && !params.before) {
        std::ignore = session.call(rpc::agentMarkRead, {history.agentId, history.conversationId});
    }
    return session.report(history, printHistory);
}

Result<Exit> saveImage(Session& session, const ImageOptions& options) {
    const auto conversation =
        options.conversation ? *options.conversation : TRY(session.call(rpc::agentGet, {options.agent})).conversationId;
    const auto image = TRY(session.call(rpc::chatImage, {options.agent, conversation, options.block, options.index}));
    TRY(writeDocument(session, fromBase64(image.data), options.output));
    return session.report(Json{{"path", options.output}, {"mimeType", image.mimeType}}, [&](const Json& /*saved*/) {
        out().line(fmt::format("Wrote {} ({}).", options.output, image.mimeType));
    });
}

Result<Exit> inspectConversation(Session& session, const HistoryOptions& options) {
    const auto params = TRY(historyParamsOf(session, options));
    return session.report(TRY(session.call(rpc::agentInspect, params)), printAudit);
}

} // namespace

Command conversationCommands() {
    return {.name = "conversation",
            .summary = "Shows, finds, exports and imports an Agent's conversations",
            .commands = {
                calling("list", rpc::conversationList, printConversations).positional({"agent"}),
                command("show", "Prints a conversation", showConversation).positional({"agent", "conversation"}),
                calling("new", rpc::conversationNew, printActive).positional({"agent"}),
                calling("resume", rpc::conversationResume, printActive).positional({"agent", "id"}),
                calling("rename", rpc::conversationRename,
                        [](const Conversation& renamed) { printConversations({{renamed}}); })
                    .positional({"agent", "id", "title"}),
                calling("search", rpc::conversationSearch, printConversationHits).positional({"agent", "query"}),
                command("export", rpc::conversationExport.summary, exportConversation)
                    .positional({"agent", "id"})
                    .taking("output", Value::File)
                    .askingItself(),
                command("image", "Saves an image of a conversation", saveImage)
                    .positional({"agent", "block"})
                    .taking("output", Value::File)
                    .askingItself(),
                calling("import", rpc::conversationImport, printActive)
                    .positional({"agent", "file"})
                    .taking("file", Value::Path),
                calling("context", rpc::conversationContext,
                        [](const ContextMeter& meter) { out().line(describeMeter(meter)); })
                    .positional({"agent", "id"}),
            }};
}

Command compactCommand() {
    return command("compact", rpc::agentCompact.summary, compactConversation).positional({"agent"});
}

Command inspectCommand() {
    return command("inspect", rpc::agentInspect.summary, inspectConversation).positional({"agent", "conversation"});
}

} // namespace bazilion::cli
