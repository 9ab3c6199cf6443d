#include "app/cli/chat/printer.h"
#include "app/cli/commands/commands.h"
#include "app/cli/terminal/table.h"
#include "core/text/strings.h"

namespace bazilion::cli {
namespace {

void printConversations(const Items<Conversation>& conversations) {
    Table table({"ID", "UPDATED", "ACTIVE", "TITLE"});
    for (const auto& each : conversations.items) {
        table.add({each.id, localTime(each.updatedAt), {each.active ? "yes" : "", Style::Good}, each.title});
    }
    table.print("No conversations.");
}

void printActive(const Conversation& conversation) {
    out().line(fmt::format("The active conversation is {}.", conversation.id));
}

void printHistory(const ChatHistory& history) {
    if (history.hasOlder && !history.blocks.empty()) {
        err().line(fmt::format("For what came earlier, add: --before {}", history.blocks.front().id), Style::Dim);
    }
    ChatPrinter printer;
    for (const auto& block : history.blocks) {
        printer.show(block);
    }
    printer.pause();
}

void printQueue(const Items<Input>& inputs) {
    Table table({"ID", "STATE", "QUEUED", "MESSAGE"});
    for (const auto& input : inputs.items) {
        table.add({input.id,
                   {nameOf(input.state), input.parkedReason ? Style::Warning : Style::Plain},
                   localTime(input.createdAt),
                   input.text.empty() ? "(continue)" : headline(input.text, 60)});
    }
    table.print("The queue is empty.");
    for (const auto& input : inputs.items) {
        if (input.parkedReason) {
            out().line(fmt::format("{}: {}", input.id, *input.parkedReason), Style::Warning);
        }
    }
}

void printInput(const Input& input) {
    Table table;
    table.add({"Id", input.id}).add({"State", nameOf(input.state)}).add({"Queued", localTime(input.createdAt)});
    if (input.parkedReason) {
        table.add({"Parked", *input.parkedReason});
    }
    table.print();
    out().line().write(input.text).endLine();
}

} // namespace

Command conversationCommands() {
    return {.name = "conversation",
            .summary = "Shows an Agent's conversations and switches between them",
            .commands = {
                calling("list", rpc::conversationList, printConversations).positional({"agent"}),
                calling("show", rpc::chatHistory, printHistory)
                    .positional({"agent", "conversation"})
                    .described("Prints a conversation"),
                calling("new", rpc::conversationNew, printActive).positional({"agent"}),
                calling("resume", rpc::conversationResume, printActive).positional({"agent", "id"}),
            }};
}

Command queueCommands() {
    return {.name = "queue",
            .summary = "Shows and changes the messages that wait for an Agent",
            .commands = {
                calling("list", rpc::queueList, printQueue).positional({"agent"}),
                calling("show", rpc::queueGet, printInput).positional({"id"}),
                calling("edit", rpc::queueEdit, "Changed the message {}.").positional({"id", "text"}),
                calling("remove", rpc::queueRemove, "Removed the message {}.")
                    .positional({"id"})
                    .asking("Remove the queued message {}?"),
                calling("retry", rpc::queueRetry, "The message {} is tried again.").positional({"id"}),
            }};
}

} // namespace bazilion::cli
